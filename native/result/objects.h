// For making thousands of Python objects at once.
#pragma once

#include "geometry/held_shapes.h"

namespace gtd {

inline py::object owned(PyObject* object) {
  if (!object) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(object);
}

// The collector would otherwise search the new objects for cycles again and again.
class CollectorPaused {
 public:
  CollectorPaused() = default;
  CollectorPaused(const CollectorPaused&) = delete;
  ~CollectorPaused() {
    if (was_running_) PyGC_Enable();
  }

 private:
  const bool was_running_ = PyGC_Disable() != 0;
};

}  // namespace gtd

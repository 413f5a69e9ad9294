// Makes the words and lines of a result. The __init__ of a frozen dataclass is too slow for a full page.
#include "result/objects.h"

namespace gtd {
namespace {

Array<float> read_only(Array<float> array) {
  array.attr("setflags")(false);
  return array;
}

py::tuple build(const py::type& type, const py::object& source, const py::kwargs& columns) {
  const HeldShapes held(source);
  const Shapes& shapes = held.view;
  // The descriptor of each slot, and for those after the first four their values, or None.
  std::vector<py::object> slots, values;
  for (const py::handle name : type.attr("__slots__")) {
    slots.push_back(type.attr(name));
    values.push_back(columns.attr("get")(name));
  }
  if (slots.size() < 4) throw py::type_error("The class must begin with polygon, quad, box and score.");

  auto* kind = reinterpret_cast<PyTypeObject*>(type.ptr());
  const Array<float> quads = read_only(Array<float>({shapes.size, 4, 2}, held.quads.data()));
  const CollectorPaused paused;
  py::tuple objects(shapes.size);
  for (int i = 0; i < shapes.size; ++i) {
    const py::object object = owned(kind->tp_alloc(kind, 0));
    const auto set = [&](std::size_t field, const py::handle& value) {
      PyObject* slot = slots[field].ptr();
      if (Py_TYPE(slot)->tp_descr_set(slot, object.ptr(), value.ptr()) < 0) throw py::error_already_set();
    };
    const Outline outline = shapes[i];
    const Box box = outline.box();
    const py::object quad = owned(PySequence_GetItem(quads.ptr(), i));
    set(0, outline.size == 4 ? quad : py::object(read_only(Array<float>({outline.size, 2}, &outline.points->x))));
    set(1, quad);
    const py::tuple bounds = py::make_tuple(box.x.low, box.y.low, box.x.high, box.y.high);
    set(2, bounds);
    set(3, py::float_(shapes.scores[i]));
    for (std::size_t field = 4; field < slots.size(); ++field) {
      set(field, values[field].is_none() ? values[field] : owned(PySequence_GetItem(values[field].ptr(), i)));
    }
    // Neither can be changed, so neither can become part of a cycle.
    PyObject_GC_UnTrack(bounds.ptr()), PyObject_GC_UnTrack(object.ptr());
    objects[i] = object;
  }
  return objects;
}

}  // namespace
}  // namespace gtd

void bind_result(pybind11::module_& module) { module.def("build", &gtd::build); }

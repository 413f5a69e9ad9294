#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <stdexcept>

#include "frames/held_image.h"

namespace py = pybind11;
using namespace gtd::frames;

namespace {

Pixels halved(const Pixels& pixels, ThreadPool* pool) {
  const Image image = checked_image(pixels);
  Pixels half({divide_up(image.height, 2), divide_up(image.width, 2), kChannels});
  const Canvas canvas = writable(half);
  {
    py::gil_scoped_release released;
    halve(image, canvas, pool);
  }
  return half;
}

py::array_t<bool> changed_blocks(const Pixels& pixels, Pixels reference, ThreadPool* pool, size_t most) {
  const Image frame = checked_image(pixels);
  const Canvas canvas = writable(reference);
  if (canvas.height != frame.height || canvas.width != frame.width) {
    throw std::invalid_argument("the frame and its reference differ in size");
  }
  py::array_t<bool> changed({divide_up(frame.height, kBlock), divide_up(frame.width, kBlock)});
  bool* marks = changed.mutable_data();
  {
    py::gil_scoped_release released;
    absorb_changes(frame, canvas, marks, pool, most);
  }
  return changed;
}

}  // namespace

void bind_frames(py::module_& module) {
  module.def("halve", &halved, py::arg("image").noconvert(), py::arg("pool") = nullptr,
             "The image at half size, rounded up.");
  module.def("absorb_changes", &changed_blocks, py::arg("frame").noconvert(), py::arg("reference").noconvert(),
             py::arg("pool") = nullptr, py::arg("most") = SIZE_MAX,
             "A mask of the 32 px blocks that differ by more than noise; copies them to `reference`, "
             "unless they are more than `most`.");
}

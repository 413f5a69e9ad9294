#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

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

}  // namespace

void bind_frames(py::module_& module) {
  module.def("halve", &halved, py::arg("image").noconvert(), py::arg("pool") = nullptr,
             "The image at half size, rounded up.");
  module.def("paper_of", [](const Pixels& pixels) { return paper_of(checked_image(pixels)); });
}

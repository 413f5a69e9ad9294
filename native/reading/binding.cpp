#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <cstring>

#include "frames/held_image.h"
#include "geometry/held_shapes.h"
#include "reading/strip.h"

namespace py = pybind11;
using namespace gtd::reading;
using gtd::frames::checked;
using gtd::frames::Pixels;
using gtd::frames::writable;
using gtd::Array;

namespace {

Outline ribbon_of(const Array<float>& points) {
  if (points.ndim() != 2 || points.shape(1) != 2 || points.shape(0) < 4 || points.shape(0) % 2)
    throw py::value_error("A ribbon must have shape (2K, 2) with K >= 2.");
  return {gtd::checked_points(points), int(points.shape(0))};
}

void straighten_into(const Pixels& pixels, const Array<float>& ribbon, float along, float across,
                     Pixels canvas, std::optional<Colour> outside) {
  const Image image = checked(pixels);
  const Canvas target = writable(canvas);
  const Track track(ribbon_of(ribbon));
  if (!(std::abs(along) < 1e9f && std::abs(across) < 1e9f))
    throw py::value_error("Margins must be finite.");
  py::gil_scoped_release released;
  straighten(image, track, {along, across}, target, outside);
}

Pixels cut_strip(const Pixels& pixels, const Array<float>& ribbon) {
  const Strip strip(ribbon_of(ribbon));
  Pixels canvas({kStripHeight, strip.width(), 3});
  strip.draw(checked(pixels), writable(canvas));
  return canvas;
}

}  // namespace

void bind_reading(py::module_& module) {
  module.def("straighten", &straighten_into, py::arg("image").noconvert(), py::arg("ribbon"),
             py::arg("along"), py::arg("across"), py::arg("canvas").noconvert(),
             py::arg("outside") = py::none());
  module.def("cut_strip", &cut_strip, py::arg("image").noconvert(), py::arg("ribbon"));
}

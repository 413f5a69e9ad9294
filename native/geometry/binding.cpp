// Measuring and picking shapes. In numpy each takes a dozen calls, which would rule a stream's time.
#include "geometry/bar.h"
#include "geometry/held_shapes.h"
#include "geometry/overlaps.h"

namespace gtd {
namespace {

py::tuple overlaps(const py::object& a, const py::object& b) {
  const std::vector<Overlap> found = find_overlaps(HeldShapes(a).view, HeldShapes(b).view);
  Array<std::int32_t> index_a(count(found)), index_b(count(found));
  Array<float> areas(count(found));
  for (int i = 0; i < count(found); ++i) {
    index_a.mutable_data()[i] = found[i].a;
    index_b.mutable_data()[i] = found[i].b;
    areas.mutable_data()[i] = found[i].area;
  }
  return py::make_tuple(index_a, index_b, areas);
}

template <class Measure>
Array<float> measured(const py::object& shapes, Measure measure) {
  const HeldShapes held(shapes);
  Array<float> result(held.view.size);
  float* values = result.mutable_data();
  for (int i = 0; i < held.view.size; ++i) values[i] = measure(held.view[i]);
  return result;
}

py::tuple take_shapes(const py::args& parts) {
  NewShapes taken;
  for (const py::handle part : parts) {
    const auto [shapes, indices] = part.cast<std::pair<py::object, Array<std::int64_t>>>();
    const HeldShapes held(shapes);
    for (const std::int64_t *i = indices.data(), *end = i + indices.size(); i != end; ++i) {
      if (*i < 0 || *i >= held.view.size) throw py::index_error("There is no such shape.");
      taken.add(held.view, static_cast<int>(*i), held.view.scores[*i]);
    }
  }
  return arrays_of(taken);
}

py::tuple place_shapes(const py::object& shapes, float width, float height, float left, float top) {
  const HeldShapes held(shapes);
  const Box image{{0, width}, {0, height}};
  const auto place = [&](Point p) {
    return Point{std::min(std::max(p.x, 0.f), width) + left, std::min(std::max(p.y, 0.f), height) + top};
  };
  NewShapes placed;
  for (int i = 0; i < held.view.size; ++i) {
    if (held.view[i].box().meets(image)) placed.add(held.view[i], held.view.quad(i), held.view.scores[i], place);
  }
  return arrays_of(placed);
}

}  // namespace
}  // namespace gtd

void bind_geometry(pybind11::module_& module) {
  using namespace gtd;
  module.def("overlaps", &overlaps);
  module.def("areas", [](const py::object& shapes) { return measured(shapes, area); });
  module.def("heights", [](const py::object& shapes) { return measured(shapes, text_height); });
  module.def("thicknesses", [](const py::object& shapes) { return measured(shapes, thickness); });
  module.def("take_shapes", &take_shapes);
  module.def("place_shapes", &place_shapes);
}

// Measuring and picking shapes. In numpy each takes a dozen calls, which would rule a stream's time.
#include "layout/held_shapes.h"
#include "layout/overlaps.h"

namespace gtd::layout {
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

float height(Outline outline) {
  const Point* p = outline.points;
  if (outline.size == 4) {
    return std::min(norm(p[1] - p[0]) + norm(p[3] - p[2]), norm(p[2] - p[1]) + norm(p[0] - p[3])) / 2;
  }
  float rungs = 0;
  for (int i = 0; i < outline.size; ++i) rungs += norm(p[i] - p[outline.size - 1 - i]);
  return rungs / static_cast<float>(outline.size);
}

// Collects the four arrays of a new Shapes.
class Collector {
 public:
  template <class Move>
  void add(const Shapes& shapes, int i, Move move) {
    const Outline outline = shapes[i];
    for (int k = 0; k < outline.size; ++k) points_.push_back(move(outline.points[k]));
    for (int k = 0; k < 4; ++k) quads_.push_back(move(shapes.quads[4 * i + k]));
    starts_.push_back(count(points_));
    scores_.push_back(shapes.scores[i]);
  }

  py::tuple arrays() const {
    const auto floats = [](const std::vector<Point>& points) { return reinterpret_cast<const float*>(points.data()); };
    return py::make_tuple(Array<float>({count(points_), 2}, floats(points_)),
                          Array<std::int32_t>(count(starts_), starts_.data()),
                          Array<float>({count(scores_), 4, 2}, floats(quads_)),
                          Array<float>(count(scores_), scores_.data()));
  }

 private:
  std::vector<Point> points_, quads_;
  std::vector<std::int32_t> starts_{0};
  std::vector<float> scores_;
};

py::tuple select_shapes(const py::args& parts) {
  Collector chosen;
  for (const py::handle part : parts) {
    const auto [shapes, mask] = part.cast<std::pair<py::object, py::array_t<bool, py::array::c_style>>>();
    const HeldShapes held(shapes);
    if (count(mask) != held.view.size) throw py::value_error("A mask needs one value for each shape.");
    const bool* marks = mask.data();
    for (int i = 0; i < held.view.size; ++i) {
      if (marks[i]) chosen.add(held.view, i, [](Point point) { return point; });
    }
  }
  return chosen.arrays();
}

py::tuple place_shapes(const py::object& shapes, float width, float height, float left, float top) {
  const HeldShapes held(shapes);
  const Box image{{0, width}, {0, height}};
  const auto place = [&](Point p) {
    return Point{std::min(std::max(p.x, 0.f), width) + left, std::min(std::max(p.y, 0.f), height) + top};
  };
  Collector placed;
  for (int i = 0; i < held.view.size; ++i) {
    if (held.view[i].box().meets(image)) placed.add(held.view, i, place);
  }
  return placed.arrays();
}

}  // namespace
}  // namespace gtd::layout

void bind_shapes(pybind11::module_& module) {
  using namespace gtd::layout;
  module.def("overlaps", &overlaps);
  module.def("areas", [](const py::object& shapes) { return measured(shapes, area); });
  module.def("heights", [](const py::object& shapes) { return measured(shapes, height); });
  module.def("select_shapes", &select_shapes);
  module.def("place_shapes", &place_shapes);
}

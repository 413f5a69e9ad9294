// Measuring and picking shapes. In numpy each takes a dozen calls, which would rule a stream's time.
#include <pybind11/stl.h>

#include "geometry/bar.h"
#include "geometry/held_shapes.h"
#include "geometry/overlaps.h"
#include "geometry/track.h"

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

Array<bool> reaching_edge(const py::object& shapes, const std::array<float, 4>& sides) {
  const HeldShapes held(shapes);
  Array<bool> result(held.view.size);
  for (int i = 0; i < held.view.size; ++i) {
    const auto [x, y] = held.view[i].box();
    const float own = thickness(held.view[i]);
    result.mutable_data()[i] = reaches_end(x, {sides[0], sides[2]}, own) || reaches_end(y, {sides[1], sides[3]}, own);
  }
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

// For each shape: the unit vector along which its text runs, unless it is upside down; its length
// and height; and whether the shape shows that direction.
Array<float> courses(const py::object& shapes) {
  const HeldShapes held(shapes);
  Array<float> table({held.view.size, 5});
  for (int i = 0; i < held.view.size; ++i) {
    Bar bar(held.view.quad(i));
    if (held.view[i].size > 4) {
      const Track track(held.view[i]);
      const Point ends = chord(held.view[i]);
      bar.direction = ends * (1 / std::max(norm(ends), 1e-6f));
      bar.length = track.length(), bar.height = track.thickness(), bar.directed = true;
    }
    const float row[] = {bar.direction.x, bar.direction.y, bar.length, bar.height, float(bar.directed)};
    std::copy_n(row, 5, table.mutable_data(i));
  }
  return table;
}

py::tuple facing(const py::object& shapes, const Array<float>& directions) {
  const HeldShapes held(shapes);
  if (directions.size() != 2 * held.view.size) throw py::value_error("Each shape needs a direction.");
  const Point* ways = checked_points(directions);
  NewShapes faced;
  for (int i = 0; i < held.view.size; ++i) add_facing(held.view, i, ways[i], faced);
  return arrays_of(faced);
}

// Calls visit(i, track) for each of `owners`, which are indices into `tracks`.
template <class Visit>
void with_tracks(const py::object& tracks, const Array<int>& owners, Visit visit) {
  const HeldShapes held(tracks);
  for (int i = 0; i < count(owners);) {
    const int owner = owners.data()[i];
    if (owner < 0 || owner >= held.view.size) throw py::index_error("There is no such line.");
    for (const Track track(held.view[owner]); i < count(owners) && owners.data()[i] == owner; ++i) visit(i, track);
  }
}

// For each word: from and to where it lies along its track, and the track's direction there.
Array<float> places_along(const py::object& tracks, const Array<int>& line_of, const py::object& words) {
  const HeldShapes held(words);
  if (count(line_of) != held.view.size) throw py::value_error("Each word needs a line.");
  Array<float> table({held.view.size, 4});
  with_tracks(tracks, line_of, [&](int i, const Track& track) {
    Span span;
    for (int k = 0; k < held.view[i].size; ++k) {
      const float station = track.station_of(held.view[i].points[k]);
      span.add({station, station});
    }
    const Point way = track.direction_at(span.middle());
    const float row[] = {span.low, span.high, way.x, way.y};
    std::copy_n(row, 4, table.mutable_data(i));
  });
  return table;
}

py::tuple cut_pieces(const py::object& tracks, const Array<int>& line_of, const Array<float>& spans) {
  if (spans.size() != 2 * line_of.size()) throw py::value_error("Each piece needs a start and an end.");
  const Point* ends = checked_points(spans);
  NewShapes pieces;
  with_tracks(tracks, line_of, [&](int i, const Track& track) { track.cut(ends[i].x, ends[i].y, pieces); });
  return arrays_of(pieces);
}

}  // namespace
}  // namespace gtd

void bind_geometry(pybind11::module_& module) {
  using namespace gtd;
  module.def("overlaps", &overlaps);
  module.def("areas", [](const py::object& shapes) { return measured(shapes, area); });
  module.def("thicknesses", [](const py::object& shapes) { return measured(shapes, thickness); });
  module.def("reaching_edge", &reaching_edge);
  module.def("courses", &courses);
  module.def("facing", &facing);
  module.def("places_along", &places_along);
  module.def("cut_pieces", &cut_pieces);
  module.def("take_shapes", &take_shapes);
}

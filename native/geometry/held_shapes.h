// gtd_sdk.geometry.shapes.Shapes, as the bindings take and give it.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include "geometry/points.h"

namespace gtd {

namespace py = pybind11;

template <class T>
using Array = py::array_t<T, py::array::c_style | py::array::forcecast>;

template <class T>
Array<T> array_of(const std::vector<T>& values) {
  return Array<T>(count(values), values.data());
}

// The four arrays of a new Shapes.
inline py::tuple arrays_of(const NewShapes& shapes) {
  const auto floats = [](const std::vector<Point>& points) { return reinterpret_cast<const float*>(points.data()); };
  return py::make_tuple(Array<float>({count(shapes.points), 2}, floats(shapes.points)), array_of(shapes.starts),
                        Array<float>({count(shapes.scores), 4, 2}, floats(shapes.quads)), array_of(shapes.scores));
}

inline py::tuple arrays_of(const Text& text) {
  return py::make_tuple(arrays_of(text.lines), arrays_of(text.words), array_of(text.line_of));
}

inline const Point* checked_points(const Array<float>& coordinates) {
  // Sorting needs an order, which NaN and overflowing products do not have.
  const float* data = coordinates.data();
  int bad = 0;
  for (py::ssize_t i = 0, size = coordinates.size(); i < size; ++i)
    bad |= !(std::abs(data[i]) < 1e9f);
  if (bad) throw py::value_error("Coordinates must be finite and below 1e9.");
  return reinterpret_cast<const Point*>(data);
}

// Checks a gtd_sdk.geometry.shapes.Shapes, and keeps its arrays alive for the view.
struct HeldShapes {
  Array<float> points, quads, scores;
  Array<std::int32_t> starts;
  Shapes view;

  explicit HeldShapes(const py::object& shapes)
      : points(shapes.attr("points")),
        quads(shapes.attr("quads")),
        scores(shapes.attr("scores")),
        starts(shapes.attr("starts")),
        view{checked_points(points), starts.data(), checked_points(quads), scores.data(),
             count(scores)} {
    bool valid = count(starts) == view.size + 1 && quads.size() == 8 * scores.size() &&
                 view.starts[0] == 0 && view.starts[view.size] == points.size() / 2;
    for (int i = 0; valid && i < view.size; ++i) valid = view.starts[i + 1] - 4LL >= view.starts[i];
    if (!valid) {
      throw py::value_error("Shapes needs a quad, a score and four or more points per outline.");
    }
  }
};

// The same for a gtd_sdk.geometry.text.TextShapes.
struct HeldText {
  HeldShapes lines, words;
  Array<std::int32_t> owners;
  const std::int32_t* line_of;

  explicit HeldText(const py::object& text)
      : lines(text.attr("lines")), words(text.attr("words")), owners(text.attr("line_of")), line_of(owners.data()) {
    const auto is_line = [&](int line) { return line >= 0 && line < lines.view.size; };
    if (count(owners) != words.view.size || !std::all_of(line_of, line_of + words.view.size, is_line)) {
      throw py::value_error("Each word needs a line.");
    }
  }
};

}  // namespace gtd

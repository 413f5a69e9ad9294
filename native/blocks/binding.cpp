// Masks of 32 px blocks, and which shapes lie on them. A stream asks many times for every frame.
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <utility>

#include "blocks/masks.h"

namespace py = pybind11;
using namespace gtd::blocks;

namespace {

template <class T>
using Array = py::array_t<T, py::array::c_style>;

constexpr float kBlock = 32;

struct Range {
  py::ssize_t first, last;
};

// The blocks that points cover along one axis. `values` steps over the other axis.
Range covered(const float* values, int count, float margin, py::ssize_t blocks) {
  float least = values[0], most = values[0];
  for (int i = 1; i < count; ++i) least = std::min(least, values[2 * i]), most = std::max(most, values[2 * i]);
  auto block = [&](float at) {
    return static_cast<py::ssize_t>(std::fmin(std::fmax(at / kBlock, 0.f), static_cast<float>(blocks - 1)));
  };
  return {block(least - margin), std::min(block(most + margin), blocks - 1)};
}

Mask checked(const Array<bool>& mask) {
  if (mask.ndim() != 2 || !mask.size() || mask.size() >= 1 << 30) {
    throw std::invalid_argument("a mask must have rows and columns");
  }
  return {mask.data(), static_cast<int>(mask.shape(0)), static_cast<int>(mask.shape(1))};
}

py::tuple shapes_on_blocks(const Array<float>& points, const Array<int32_t>& starts, const Array<bool>& mask,
                           float margin) {
  const Mask grid = checked(mask);
  if (points.ndim() != 2 || points.shape(1) != 2 || starts.size() < 1) {
    throw std::invalid_argument("expected (P, 2) points and their starts");
  }
  const py::ssize_t count = starts.size() - 1, rows = grid.rows, columns = grid.columns;
  Array<bool> touching(count), under({rows, columns});
  bool* marks = under.mutable_data();
  std::fill_n(marks, under.size(), false);
  for (py::ssize_t i = 0; i < count; ++i) {
    const int32_t start = starts.data()[i], end = starts.data()[i + 1];
    if (start < 0 || end <= start || end > points.shape(0)) throw std::invalid_argument("bad starts");
    const float* outline = points.data() + 2 * static_cast<size_t>(start);
    const Range x = covered(outline, end - start, margin, columns);
    const Range y = covered(outline + 1, end - start, margin, rows);
    bool touches = false;
    for (py::ssize_t row = y.first; row <= y.last; ++row) {
      for (py::ssize_t column = x.first; column <= x.last; ++column) touches |= grid.marks[row * columns + column];
    }
    touching.mutable_data()[i] = touches;
    for (py::ssize_t row = y.first; touches && row <= y.last; ++row) {
      std::fill_n(marks + row * columns + x.first, x.last - x.first + 1, true);
    }
  }
  return py::make_tuple(touching, under);
}

Array<bool> grown(const Array<bool>& marks, int blocks) {
  const Mask mask = checked(marks);
  if (blocks < 0) throw std::invalid_argument("a mask cannot grow by less than 0");
  Array<bool> result({mask.rows, mask.columns});
  grow(mask, blocks, {result.mutable_data(), mask.rows, mask.columns});
  return result;
}

Array<bool> regridded(const Array<bool>& marks, std::pair<double, double> zoom, std::pair<int, int> shape) {
  if (!(zoom.first > 0 && zoom.second > 0 && zoom.first + zoom.second < 1e9)) {
    throw std::invalid_argument("a zoom must be positive");
  }
  Array<bool> result({shape.first, shape.second});
  regrid(checked(marks), zoom.first, zoom.second, {result.mutable_data(), shape.first, shape.second});
  return result;
}

// Writes the mark of each of `scores`, [patch][band][y][x], to the `wanted` patches of `marks`.
void mark_patches(const Array<uint8_t>& scores, int band, const Array<uint8_t>& mark_of, const Array<bool>& wanted,
                  Array<uint8_t> marks) {
  const Mask patches = checked(wanted);
  const py::ssize_t side = scores.ndim() == 4 ? scores.shape(3) : 0;
  if (!side || scores.shape(2) != side || band < 0 || band >= scores.shape(1) || mark_of.size() != 256 ||
      scores.shape(0) != std::count(patches.row(0), patches.row(patches.rows), true) ||
      marks.size() != wanted.size() * side * side) {
    throw std::invalid_argument("the scores do not fit the patches");
  }
  const uint8_t* table = mark_of.data();
  uint8_t* all = marks.mutable_data();
  for (py::ssize_t patch = 0, done = 0; patch < wanted.size(); ++patch) {
    if (!patches.marks[patch]) continue;
    const uint8_t* from = scores.data(done++, band);
    uint8_t* to = all + (patch / patches.columns * patches.columns * side + patch % patches.columns) * side;
    for (py::ssize_t y = 0; y < side; ++y, to += patches.columns * side)
      for (py::ssize_t x = 0; x < side; ++x) to[x] = table[*from++];
  }
}

void add_marked_to(Array<bool> result, const Array<uint8_t>& marks, int zoom, int growth, bool only_possible) {
  const Mask mask = checked(result);
  if (marks.ndim() != 2 || marks.size() >= 1 << 30 || zoom < 1 || growth < 0 || (mask.rows - 1) / zoom >= marks.shape(0) ||
      (mask.columns - 1) / zoom >= marks.shape(1)) {
    throw std::invalid_argument("the marks do not cover the mask");
  }
  add_marked({reinterpret_cast<const Mark*>(marks.data()), int(marks.shape(0)), int(marks.shape(1))}, zoom, growth,
             only_possible ? kPossible : kUnmarked, {result.mutable_data(), mask.rows, mask.columns});
}

Array<int32_t> listed(const Array<bool>& marks) {
  const Mask mask = checked(marks);
  Array<int32_t> blocks({static_cast<int>(std::count(mask.row(0), mask.row(mask.rows), true)), 2});
  int32_t* next = blocks.mutable_data();
  for (int row = 0; row < mask.rows; ++row) {
    for (int column = 0; column < mask.columns; ++column) {
      if (mask.row(row)[column]) *next++ = row, *next++ = column;
    }
  }
  return blocks;
}

}  // namespace

void bind_blocks(py::module_& module) {
  module.def("grown", &grown);
  module.def("regridded", &regridded);
  module.def("mark_patches", &mark_patches, py::arg("scores"), py::arg("band"), py::arg("mark_of"), py::arg("wanted"),
             py::arg("marks").noconvert());
  module.def("add_marked", &add_marked_to, py::arg("mask").noconvert(), py::arg("marks"), py::arg("zoom"),
             py::arg("growth"), py::arg("only_possible"));
  module.def("listed", &listed);
  module.def("has_run", [](const Array<bool>& mask, int length) { return has_run(checked(mask), length); });
  module.def("shapes_on_blocks", &shapes_on_blocks, py::arg("points"), py::arg("starts"), py::arg("mask"),
             py::arg("margin"), "Whether each shape's box touches the mask, and the blocks under those that do.");
}

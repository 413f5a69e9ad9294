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
  module.def("listed", &listed);
  module.def("has_run", [](const Array<bool>& mask, int length) { return has_run(checked(mask), length); });
  module.def("shapes_on_blocks", &shapes_on_blocks, py::arg("points"), py::arg("starts"), py::arg("mask"),
             py::arg("margin"), "Whether each shape's box touches the mask, and the blocks under those that do.");
}

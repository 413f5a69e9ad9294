// The 32 px blocks of a frame, and parts of a frame that lie a shift apart.
#pragma once

#include "frames/frames.h"
#include "geometry/points.h"

namespace gtd::changes {

using frames::distance;
using frames::higher;
using frames::Image;
using frames::kBlock;
using frames::kChannels;
using frames::lower;

// How far something has moved since the last update, in pixels.
struct Shift {
  int x = 0, y = 0;

  bool operator==(Shift other) const { return x == other.x && y == other.y; }
  explicit operator bool() const { return x || y; }
  Shift operator-() const { return {-x, -y}; }
  Point point() const { return {static_cast<float>(x), static_cast<float>(y)}; }
};

// In pixels or in blocks. The right and the bottom are outside it.
struct Rect {
  int left = 0, top = 0, right = 0, bottom = 0;

  int area() const { return std::max(right - left, 0) * std::max(bottom - top, 0); }
  bool holds(int x, int y) const { return x >= left && x < right && y >= top && y < bottom; }
  bool meets(Rect other) const { return (*this & other).area() > 0; }
  Rect operator+(Shift by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
  Rect grown(int x, int y) const { return {left - x, top - y, right + x, bottom + y}; }
  Rect operator&(Rect other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  Rect operator|(Rect other) const {
    if (!area() || !other.area()) return area() ? *this : other;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
};

inline Rect rounded(const Box& box) {
  const auto whole = [](float at) { return static_cast<int>(std::lround(at)); };
  return {whole(box.x.low), whole(box.y.low), whole(box.x.high), whole(box.y.high)};
}

template <class Byte>
frames::View<Byte> part(const frames::View<Byte>& image, Rect rect) {
  return {image.at(rect.left, rect.top), rect.bottom - rect.top, rect.right - rect.left, image.row_stride};
}

// Blocks are numbered in raster order.
struct Grid {
  Grid(int frame_width, int frame_height)
      : frame{0, 0, frame_width, frame_height},
        columns(frames::divide_up(frame_width, kBlock)),
        rows(frames::divide_up(frame_height, kBlock)) {}

  int size() const { return rows * columns; }
  Rect cell(int block) const { return Rect{0, 0, 1, 1} + Shift{block % columns, block / columns}; }
  Rect pixels(Rect cells) const {
    return Rect{kBlock * cells.left, kBlock * cells.top, kBlock * cells.right, kBlock * cells.bottom} & frame;
  }
  Rect pixels(int block) const { return pixels(cell(block)); }
  Rect cells_under(const Box& box) const {
    const auto cell_of = [](float at) { return static_cast<int>(std::floor(at / kBlock)); };
    return {cell_of(box.x.low), cell_of(box.y.low), cell_of(box.x.high) + 1, cell_of(box.y.high) + 1};
  }
  Rect cells_under(Rect rect) const {
    return {rect.left / kBlock, rect.top / kBlock, frames::divide_up(rect.right, kBlock), frames::divide_up(rect.bottom, kBlock)};
  }
  template <class Visit>
  void for_each(Rect cells, Visit visit) const {
    cells = cells & Rect{0, 0, columns, rows};
    for (int row = cells.top; row < cells.bottom; ++row) {
      for (int column = cells.left; column < cells.right; ++column) visit(row * columns + column);
    }
  }

  Rect frame;
  int columns, rows;
};

// Calls `work` with each index, and gives each thread a `piece` of them at a time.
template <class Work>
void for_blocks(frames::ThreadPool* pool, int count, Work work, int piece = 32) {
  engine::share_out(pool, count, piece, [&](int first, int end) {
    for (int i = first; i < end; ++i) work(i);
  });
}

struct FramePair {
  Image now, before;
  Grid grid;

  // The part of `rect` that was in the frame before the shift too.
  Rect in_both(Rect rect, Shift shift) const { return rect & (grid.frame + shift); }
  Image source(Rect rect, Shift shift) const { return part(before, rect + -shift); }
};

}  // namespace gtd::changes

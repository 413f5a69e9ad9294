// Masks of blocks. They are tiny, so a call of numpy or OpenCV would cost more than the work.
#pragma once

namespace gtd::blocks {

template <class Mark>
struct Grid {
  Mark* marks;
  int rows, columns;

  Mark* row(int index) const { return marks + static_cast<long long>(index) * columns; }
};
using Mask = Grid<const bool>;

// Marks what lies within that many blocks of the mask.
void grow(Mask mask, int blocks, Grid<bool> result);

// Marks the blocks of `result` that touch the mask. They are `zoom` times as large as its own.
void regrid(Mask mask, double zoom_x, double zoom_y, Grid<bool> result);

// Whether that many blocks in a row, across or down, are set.
bool has_run(Mask mask, int length);

}  // namespace gtd::blocks

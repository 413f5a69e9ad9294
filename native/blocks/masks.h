// Masks of blocks. They are tiny, so a call of numpy or OpenCV would cost more than the work.
#pragma once

namespace gtd::blocks {

template <class Value>
struct Grid {
  Value* marks;
  int rows, columns;

  Value* row(int index) const { return marks + static_cast<long long>(index) * columns; }
};
using Mask = Grid<const bool>;

// Marks what lies within that many blocks of the mask.
void grow(Mask mask, int blocks, Grid<bool> result);

// Marks the blocks of `result` that touch the mask. They are `zoom` times as large as its own.
void regrid(Mask mask, double zoom_x, double zoom_y, Grid<bool> result);

// What guidance says of a block. sdk/gtd_sdk/detection/guidance.py gives each score its mark.
enum Mark : unsigned char { kUnmarked, kPossible, kFaint, kSure };

// Adds to `result` the faint blocks, and those within `growth` of a sure one that are at least `least`.
// The marked blocks are `zoom` times as large as its own.
void add_marked(Grid<const Mark> marks, int zoom, int growth, Mark least, Grid<bool> result);

// Whether that many blocks in a row, across or down, are set.
bool has_run(Mask mask, int length);

}  // namespace gtd::blocks

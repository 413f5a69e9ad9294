// Enlarged views of the doubtful places, side by side on one sheet, so that the detector runs once.
#pragma once

#include "frames/frames.h"
#include "zoom/doubts.h"

namespace gtd::zoom {

struct Window {
  int blocks() const { return rows * columns; }

  Patch view;
  int rows, columns;        // of blocks
  int row = 0, column = 0;  // on the sheet
};

struct Windows {
  // The `maps` are those of blocks in raster order.
  Windows(const decode::BlockMaps& maps, const Rules& rules);

  // Fills their blocks of the `sheet`, and marks those in the `mask`.
  void draw(const frames::Image& image, const frames::Canvas& sheet, bool* mask, frames::ThreadPool* pool) const;
  // Mixes the maps of those blocks into `samples`, which the level's `maps` show.
  void blend(const uint8_t* seen, const decode::BlockMaps& maps, uint8_t* samples) const;

  Rules rules;
  std::vector<Window> all;
  int rows = 0, columns = 0;  // of the sheet
  int blocks = 0;             // that are used
};

}  // namespace gtd::zoom

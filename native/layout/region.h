// A group of lines, seen so that its text runs along x and its lines follow each other along y.
// In that view skewed pages are upright, and vertical text that reads right to left is ordinary.
#pragma once

#include "geometry/bar.h"

namespace gtd::layout {

struct TextLine {
  Bar bar;
  int words;
};

// A line in the view of its region.
struct Item {
  int line;
  int words;
  Span x, y;
  float height;   // of its text
  bool crossing;  // runs across the region's other lines

  // Padded boxes of neighbouring lines overlap; their cores do not.
  Span core_x() const { return x.shrunk(0.1f * height); }
  Span core_y() const { return y.shrunk(0.2f * height); }
};

// Items of one band with no gap along x between them.
struct Cell {
  int first, last;  // range of items
  Span x;
};

// Items with no gap along y between them: one row, or several rows that do not line up.
struct Band {
  int first, last;  // range of cells, left to right
  Span y;
};

struct Region {
  Region(const std::vector<TextLine>& lines, const std::vector<int>& members);

  int first_item(int band) const { return cells[bands[band].first].first; }
  int last_item(int band) const { return cells[bands[band].last - 1].last; }

  Point direction;          // of the view's x in the image
  float text_height;        // the median
  std::vector<Item> items;  // by band, then left to right
  std::vector<Cell> cells;
  std::vector<Band> bands;  // top to bottom
};

}  // namespace gtd::layout

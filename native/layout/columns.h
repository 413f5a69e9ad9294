// Finds the parts of a region that are read column by column, as opposed to row by row.
#pragma once

#include "layout/region.h"

namespace gtd::layout {

struct Section {
  int first, last;          // range of bands
  std::vector<float> cuts;  // rising x of the gutters between its columns
};

// Disjoint sections, top to bottom.
std::vector<Section> find_column_sections(const Region& region);

}  // namespace gtd::layout

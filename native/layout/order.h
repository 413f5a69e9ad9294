// Reading order and paragraphs.
#pragma once

#include "layout/region.h"

namespace gtd::layout {

struct Reading {
  std::vector<int> lines;   // in reading order
  std::vector<int> starts;  // paragraph i has lines[starts[i]] up to lines[starts[i + 1]]
};

Reading read_page(const std::vector<TextLine>& lines);

}  // namespace gtd::layout

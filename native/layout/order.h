// Reading order and paragraphs.
#pragma once

#include "layout/region.h"

namespace gtd::layout {

struct Reading {
  std::vector<int> lines;             // in reading order
  std::vector<int> paragraphs, rows;  // of each of those, counted from 0
};

Reading read_page(const std::vector<TextLine>& lines);

}  // namespace gtd::layout

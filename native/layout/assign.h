// Reconciles the words and the lines of the two network heads.
#pragma once

#include "geometry/bar.h"

namespace gtd::layout {

struct Assignment {
  NewShapes lines, words;    // the words line after line, in reading order
  std::vector<int> line_of;  // each word
};

// A line scores as its best word. One that scores `lone_margin` more than its words stands in for
// them, unless they reach `bar`. Shapes under `bar` change nothing for those that reach it.
Assignment assign_words(const Shapes& words, const Shapes& lines, float bar, float lone_margin);

}  // namespace gtd::layout

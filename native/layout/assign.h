// Reconciles the words and the lines of the two network heads.
#pragma once

#include "layout/geometry.h"

namespace gtd::layout {

// Shapes are numbered words first, then lines, since either kind may stand in for the other.
struct Assignment {
  std::vector<int> lines;   // the shape of each line
  std::vector<int> words;   // the shape of each word, line after line, in reading order
  std::vector<int> starts;  // line i has words[starts[i]] up to words[starts[i + 1]]
};

Assignment assign_words(const Shapes& words, const Shapes& lines, float lone_word_score,
                        float lone_line_score);

// The words that could stand alone, and the weaker ones inside a line that could.
std::vector<bool> find_vouched(const Shapes& words, const Shapes& lines, float lone_word_score,
                               float lone_line_score);

}  // namespace gtd::layout

// From letters to words. The spaces that were read decide, and the detector's outlines are kept
// where they agree.
#pragma once

#include "geometry/points.h"
#include "reading/glyph.h"

namespace gtd::reading {

// The detector's words, sorted by line and along it.
struct FoundWords {
  Shapes tracks, words;
  const std::int32_t* line_of;
  const Span* spans;  // along their tracks
};

struct Words {
  NewShapes outlines;
  std::vector<std::int32_t> line_of;
  std::vector<std::int32_t> ranges;  // each word's glyphs, from and to; none if it cannot be read
  std::vector<double> confidences;
};

Words part_words(const Glyphs& glyphs, const FoundWords& found);

}  // namespace gtd::reading

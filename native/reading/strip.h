// Strips: lines as the reader sees them, level, in one channel and at one height and contrast.
#pragma once

#include "reading/straighten.h"

namespace gtd::reading {

constexpr int kStripHeight = 32;
constexpr std::uint8_t kNeutral = 128;

// Another way to look at a line.
struct View {
  float stretch = 1;
  float looseness = 0;  // text heights added above and below
  float narrowing = 0;  // the share of its width that a strip gives up, at most, to fill one block less
};

class Strip {
 public:
  explicit Strip(Track track, View view = {});

  int width() const { return width_; }
  // The distance along the line that a column shows.
  float station(float x) const;
  // Dark on light, the same in all three channels. `canvas` has the strip's size.
  void draw(const Image& image, const Canvas& canvas) const;

 private:
  Track track_;
  Margins margins_;
  int width_;
};

}  // namespace gtd::reading

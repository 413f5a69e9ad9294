// The very pixels of an upright line. They settle two cases that its smoothed patch cannot.
#pragma once

#include "tracking/patch.h"

namespace gtd::tracking {

class Snapshot {
 public:
  Snapshot() = default;
  Snapshot(const Frame& frame, const Box& box);

  // Whether the line, moved by whole pixels, was drawn again exactly but for some strokes, as a
  // screen draws an "I" in place of an "l". `contrast` is in gray levels.
  bool is_edited_in(const Frame& frame, Point shift, int contrast) const;
  // Whether the same bright letters stand where they stood, and only the picture behind them has changed.
  bool floats_in(const Frame& frame, const Box& seen) const;

 private:
  // Its own pixels, and those of the frame that lie `dx` and `dy` further, if all are inside.
  bool views(const Frame& frame, int dx, int dy, Frame& known, Frame& seen) const;

  int left_ = 0, top_ = 0, width_ = 0, height_ = 0;
  std::vector<std::uint8_t> pixels_;
};

}  // namespace gtd::tracking

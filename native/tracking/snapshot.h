// The very pixels of an upright line. They settle cases that its smoothed patch cannot.
#pragma once

#include "tracking/overlay.h"

namespace gtd::tracking {

class Snapshot {
 public:
  Snapshot() = default;
  Snapshot(const Frame& frame, const Box& box);

  // Whether `seen` holds the very same pixels, a shift further, but for bars that run through it from top to bottom.
  bool is_repeated_in(const Frame& frame, Point shift, const Box& seen) const;
  // Whether the line, moved by whole pixels, was drawn again exactly but for some strokes, as a
  // screen draws an "I" in place of an "l". `contrast` is in gray levels.
  bool is_edited_in(const Frame& frame, Point shift, Span view, int contrast) const;
  bool has_size_of(const Snapshot& other) const;
  // Whether a newer snapshot of the frame, of that size, shows the same but for noise: in place, or where its box is.
  bool recurs_in(const Frame& frame, const Snapshot& newer, int contrast) const;
  // What has become of it, if it is a subtitle that stands where it stood.
  Overlay as_overlay_in(const Frame& frame, const Box& seen) const;
  std::size_t bytes() const { return pixels_.size(); }

 private:
  // Its own pixels over `columns`, and those of the frame that lie a shift further, if all are inside.
  bool views(const Frame& frame, Span columns, Point shift, Frame& known, Frame& seen) const;

  Box box_;
  int left_ = 0, top_ = 0, width_ = 0, height_ = 0;  // with room before and after the box
  std::vector<std::uint8_t> pixels_;
};

}  // namespace gtd::tracking

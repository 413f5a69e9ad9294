// The look of a line: a small, straightened, smoothed gray picture of it.
#pragma once

#include <array>
#include <cstddef>

#include "frames/frames.h"
#include "geometry/bar.h"

namespace gtd::tracking {

using Frame = frames::Image;

// The weights of blue, green and red in a gray level, which add up to 4.
using Tint = std::array<int, 3>;
constexpr Tint kLuma{1, 2, 1};

// A rectangle of a frame, and how finely to sample it.
struct Pose {
  Point centre;
  Point direction;  // unit vector along the line
  float length, thickness;
  float step;  // frame pixels per sample
  Span view;   // the rows between which it can show: those of the frame, or of its scrolling pane
  Tint tint = kLuma;
};

// Brightness, unless one channel shows the text far better, as where it differs from its ground in hue.
Tint clearest_tint(const Frame& frame, const Pose& pose);

// Samples around the line's box, so that two boxes that differ a little can be aligned.
constexpr int kMarginX = 12, kMarginY = 5;
// Samples across the line, at most. A gray level is 2 units, so sums of products fit 32 bits.
constexpr int kMaxCoreRows = 96;

// The spread of ink along a line: a cheap hint of which lines are worth comparing.
using Signature = std::array<std::uint8_t, 32>;

struct Patch {
  Patch() = default;
  Patch(const Frame& frame, const Pose& pose);

  const std::int16_t* row(int y) const { return samples.data() + std::ptrdiff_t{y} * cols; }
  Point in_frame(Point sample) const {
    return origin +
           (pose.direction * sample.x + turned_clockwise(pose.direction) * sample.y) * pose.step;
  }
  int contrast() const;
  Signature signature() const;

  Pose pose{};
  Point origin{};  // where sample (0, 0) is, with frame pixels centred on whole numbers
  int cols = 0, rows = 0;
  int top = 0, bottom = 0;  // the rows that lie within the pose's view
  std::vector<std::int16_t> samples;
};

}  // namespace gtd::tracking

// The rectangle of least area around some points.
#pragma once

#include <array>
#include <vector>

#include "decode/outline.h"

namespace gtd::decode {

struct Rectangle {
  Point centre;
  Point right;  // the unit vector along its more level side
  float width, height;

  // Clockwise from the top left.
  std::array<Point, 4> corners() const;
};

// `points` is not empty.
Rectangle tightest_rectangle(std::vector<Point> points);

}  // namespace gtd::decode

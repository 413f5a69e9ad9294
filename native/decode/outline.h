// Grows the kernel of a word or line back to its outline.
#pragma once

#include <array>
#include <vector>

#include "geometry/bar.h"

namespace gtd::decode {

// One sample of a kernel, with its predicted distance to the text's border. Units are samples.
struct Sample {
  Point at;
  float depth, score;
};
using Kernel = std::vector<Sample>;

// The oriented box around the text, clockwise from the top left.
struct FittedBox {
  std::array<Point, 4> corners;
  bool fits;  // false where it is much thicker than the text, which then must bend
};

FittedBox fit_box(const Kernel& kernel);

// The mean score of the better samples. A plain mean would punish small text for its soft rim.
float core_score(const Kernel& kernel);

// From 0 to 1: lower where the kernel is only a speck in the box that it predicts.
float completeness(const Kernel& kernel, const FittedBox& box);

// One long side in reading direction, then the other backwards. Empty if the kernel is too short.
std::vector<Point> fit_ribbon(const Kernel& kernel);

// How far the text reaches along the unit vector `direction`.
float reach(const Kernel& kernel, Point direction, float tolerance);

}  // namespace gtd::decode

// EAST's rotated boxes, merged by locality-aware non-maximum suppression.
#pragma once

#include "decode/components.h"
#include "decode/outline.h"

namespace gtd::decode {

// Score; pixels to the top, right, bottom and left; anticlockwise angle.
constexpr int kEastChannels = 6;

struct EastSettings {
  float cut, least_score, agreement, overlap, stride;
};

NewShapes merge_rotated_boxes(const Maps<float>& maps, const EastSettings& settings);

}  // namespace gtd::decode

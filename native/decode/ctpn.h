// CTPN's slices of text, joined into lines.
#pragma once

#include "decode/components.h"
#include "decode/outline.h"

namespace gtd::decode {

// Each has a map for every anchor: score, vertical shift, logarithm of the height, and side.
constexpr int kCtpnQuantities = 4;

struct CtpnSettings {
  std::vector<float> anchors;  // their heights, in pixels
  float cut, least_score, stride;
  int reach;  // how many columns away the next slice of a line may be
};

NewShapes join_slices(const Maps<float>& maps, const CtpnSettings& settings);

}  // namespace gtd::decode

// The decoder of Differentiable Binarization: boxes around the regions of one probability map.
#pragma once

#include <array>
#include <vector>

#include "decode/components.h"
#include "decode/outline.h"

namespace gtd::decode {

struct RegionSettings {
  uint8_t cut;        // a region lies above this
  bool dilate;        // by one sample, rightwards and downwards
  float least_score;  // of the mean over a region's box
  float unclip;       // a box grows by this, times its area over its perimeter
  float stride;       // pixels for each sample
};

std::vector<ScoredBox> box_regions(const BlockMaps& maps, const RegionSettings& settings);

}  // namespace gtd::decode

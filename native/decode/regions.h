// The decoder of Differentiable Binarization: the regions of one probability map.
#pragma once

#include <array>
#include <vector>

#include "decode/components.h"
#include "decode/outline.h"

namespace gtd::decode {

// Region i has points[starts[i]] up to points[starts[i + 1]]: the ends of its rows of samples.
struct Regions {
  std::vector<Point> points;
  std::vector<int> starts{0};
};

// The regions above `cut`. With `dilate` they grow by one sample, rightwards and downwards.
Regions find_regions(const BlockMaps& maps, uint8_t cut, bool dilate);

// The mean, in 0..1, under each clockwise quad drawn on the samples, its outline included.
std::vector<float> means_under(const BlockMaps& maps, const std::vector<std::array<Point, 4>>& quads);

}  // namespace gtd::decode

// What the reader's network gives for one strip. sdk/gtd_sdk/reading/outputs.py has the same numbers.
#pragma once

#include <array>
#include <cstddef>

namespace gtd::reading {

constexpr int kCell = 8, kFrame = 4, kFrames = kCell / kFrame, kCellsInBlock = 4;
constexpr int kBlank = 0, kSpace = 1;
constexpr int kKinds = 7, kForeign = 4, kForeignLeftwards = 5;

using Kinds = std::array<float, kKinds>;

// [block][channel][cell]. The channels are the kinds, each frame's groups, and the features.
struct Outputs {
  const float* values;
  int groups, features;
  int cells;  // that the strip covers

  int channels() const { return kKinds + kFrames * groups + features; }
  // Channel 0 of a cell. The next is `kCellsInBlock` further.
  const float* cell(int index) const {
    return values + std::ptrdiff_t{index / kCellsInBlock} * channels() * kCellsInBlock + index % kCellsInBlock;
  }
  const float* groups_in(int frame) const {
    return cell(frame / kFrames) + (kKinds + frame % kFrames * groups) * kCellsInBlock;
  }
  const float* features_in(int frame) const {
    return cell(frame / kFrames) + (kKinds + kFrames * groups) * kCellsInBlock;
  }
};

}  // namespace gtd::reading

// Whether two looks of a block differ by more than noise.
#pragma once

#include "changes/blocks.h"

namespace gtd::changes {

struct Difference {
  uint8_t peak = 0;  // of one sample
  float cell = 0;    // mean of one channel over a 4x4 cell
  float mean = 0;    // of the absolute differences

  // `before` is the earlier of the two looks.
  bool is_change(const Image& before, float noise) const;
  // Whether it is more than a camera makes by moving part of a pixel, turning a little or refocusing.
  bool is_gross(const Image& before) const;
};

// Of two images that are no larger than a block.
Difference difference(const Image& now, const Image& before);

// Of each block, in place.
std::vector<Difference> differences(const FramePair& pair, frames::ThreadPool* pool);

float median_noise(const std::vector<Difference>& differences);
// The noise that accounts for such a usual `peak`, as far as any may.
float noise_with_peak(float peak);

// By how much a single sample may move without being a change, at the most.
int sample_tolerance(float noise);

}  // namespace gtd::changes

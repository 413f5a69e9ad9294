// The default model's decoder: shrunk kernels, grown back by their predicted border distance.
#pragma once

#include "decode/components.h"
#include "decode/outline.h"

namespace gtd::decode {

struct KernelSettings {
  int channel;          // of the kernels; the distances follow
  const float* depths;  // the pixels that each of the 256 distance values stands for
  uint8_t cut;          // a kernel lies above this
  float least_score;
  float stride;      // pixels for each sample
  float text_share;  // of a score, taken from the last map
};

// Adds the samples of a run to a kernel, whose first sample is that of `first`.
inline void add_samples(const Run& run, const Run& first, const BlockMaps& maps, const KernelSettings& settings, Kernel& kernel) {
  const uint8_t* depths = run.scores + maps.plane();
  for (int i = 0; i < run.length; ++i) {
    const Point at{static_cast<float>(run.x + i - first.x), static_cast<float>(run.y - first.y)};
    kernel.push_back({at, settings.depths[depths[i]] / settings.stride, run.scores[i] / 255.f});
  }
}

NewShapes grow_outlines(const BlockMaps& maps, const KernelSettings& settings);

}  // namespace gtd::decode

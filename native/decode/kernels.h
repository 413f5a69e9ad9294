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

NewShapes grow_outlines(const BlockMaps& maps, const KernelSettings& settings);

}  // namespace gtd::decode

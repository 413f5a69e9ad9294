// The places where a word's kernel is weak, or may be two that touch.
#pragma once

#include "decode/kernels.h"

namespace gtd::zoom {

// gtd_sdk.detection.zoom.ZoomSettings, with what the decoder's maps mean.
struct Rules {
  decode::KernelSettings kernels;
  float factor, hopeless, sure, dip, tallest, margin, weight;
  int page_words, most_blocks;
  float thinnest;  // pixels; a coarse level does not answer for smaller text
};

struct Doubt {
  Box box;  // in samples
  float score;
};

// In the order of their first samples. A page of text has none.
std::vector<Doubt> find_doubts(const decode::BlockMaps& maps, const Rules& rules);

}  // namespace gtd::zoom

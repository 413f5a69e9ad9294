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

// A rectangle of the level's maps, in samples along a direction and across it.
struct Patch {
  Point at(float along, float across) const { return direction * along + turned_clockwise(direction) * across; }

  Point direction;
  Box box;
};

struct Doubt {
  Patch patch;  // the way that its text runs
  float score;
};

// In the order of their first samples. A page of text has none.
std::vector<Doubt> find_doubts(const decode::BlockMaps& maps, const Rules& rules);

}  // namespace gtd::zoom

// A few characters of a patch, and least-squares fits of one such chunk to another.
#pragma once

#include "tracking/patch.h"

namespace gtd::tracking {

constexpr int kChunkWidth = 32;
constexpr int kMaxChunkSize = kChunkWidth * (kMaxCoreRows + 2 * kMarginY);

struct Window {
  int x, y, width, height;

  bool fits(const Patch& patch, int border) const {
    return x >= border && y >= border && x + width + border <= patch.cols &&
           y + height + border <= patch.rows;
  }
};

// The samples of a window, packed and less their mean.
struct Chunk {
  Chunk(const Patch& patch, Window window);

  float energy() const;  // the sum of squares, never zero
  float range() const;
  // Its covariance with a window of the same size, over the root of that window's energy.
  float likeness(const Patch& patch, Window window) const;

  int size;
  std::int16_t values[kMaxChunkSize];
};

// Of the absolute differences.
struct Residual {
  float peak, mean;
};

Residual residual_of_gain(const Chunk& known, const Chunk& seen, float gain);

struct Fit {
  float gain;
  Point shift;  // how far the text has moved, in samples; good up to about one
  Residual residual;
};

// Explains `seen` as `known`, which is `window` of `patch`, under other light, blur and a small
// affine warp. Where `known` is too flat to tell, the fit keeps to `gain` and to no warp.
Fit fit_warp(const Patch& patch, Window window, const Chunk& known, const Chunk& seen, float gain,
             float contrast);

}  // namespace gtd::tracking

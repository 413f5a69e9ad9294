// The operations that a program is made of. Lowering refers to them by these names.
#pragma once

namespace gtd::engine {

enum class Operation {
  convolution,  // any kernel, dilation and groups; the stride is the ratio of the sides
  max_pool,
  concat,     // enlarges each source to its own side, nearest; with one source, a copy
  shuffle,    // depth to space
  bilinear,   // parameters[0] is 0.5 for half-pixel centres and 0 for aligned origins
  normalize,  // x / max(sqrt(sum of squares + parameters[0]), parameters[1]), over channels
  block_mean,
  global_mean,  // of a block_mean, over the active blocks
  convert,      // from floats to bytes, or back
  output,       // a shuffle, perhaps by 1, into the caller's planar array
};

// What is applied, in place, to a layer's result while that is still in the cache.
enum class Pointwise {
  add,       // of the operand, enlarged if it is coarser
  multiply,  // likewise
  affine,    // values: a scale for each channel, then a shift for each
  leaky,     // values: each channel's slope below zero
  clamp,     // values: low, high
  dim,       // values: a factor, for the blocks that the request marks as background
  sigmoid,
  swish,
  hard_swish,
  gelu,
  gelu_tanh,
};

constexpr int kImage = -1;  // as a source: the normalised image
constexpr int kGlobal = 0;  // as a side: one pixel that all blocks share

}  // namespace gtd::engine

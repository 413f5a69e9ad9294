// What the kernels see. Only plain structs: an inline function here could be compiled with wide
// instructions in one file and then be picked by the linker for all.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/operations.h"

namespace gtd::engine {

enum class Kernel {
  gemm,
  winograd,
  integer,
  depthwise,
  max_pool,
  concat,
  shuffle,
  bilinear,
  normalize,
  block_mean,
  global_mean,
  output,
};

// A tensor is [slot][rows][side][stride]. Lanes past `channels` may hold anything.
// A tensor of bytes has the same layout, in a quarter of the floats.
struct Shape {
  int channels;
  int stride;  // channels, rounded up to whole vectors
  int side, log_side;
  int rows;  // the side, or 1
  std::size_t block_floats;  // 0 for a global value, so that every slot finds the same pixel
};

// Where a layer's result lies during one run.
struct Tensor {
  Shape shape;
  std::size_t offset;
  bool local;  // in the thread's own memory, for the current chunk of slots only
  int count;   // slots from here on are not computed, and read as zero
};

// The part of the source that is copied out for some rows of one block.
struct Window {
  bool in_place;  // it lies within the block, so nothing is copied
  int top, left, height, width;
  int stride;  // of the convolution
  int strip;   // output rows for each copy
  std::size_t floats;
};

// Some output channels, whose weights are [tap][depth][vectors * lanes].
struct Panel {
  int first_output, vectors;
  int first_input, depth;
  std::size_t weights;
};

struct Winograd {
  int tile, stride;                         // the side of an output tile; the convolution's stride
  int tiles;                                // transformed at once
  std::size_t plane_weights, plane_floats;  // from one plane to the next
};

struct Layer;
struct Context;
using RunLayer = void (*)(const Layer& layer, const Context& context, int first_slot, int count);

// A layer that reads or gives bytes. Its `pixels` and `taps` count bytes, and each tap is four.
// A convolution gives (start + sum of products) * scale + bias + addend * addend_scale.
// Winograd has no starts, but a bias for each pixel of a tile. Its `pixels` are the tiles' corners.
struct Integers {
  RunLayer run;
  bool gives_bytes;
  const std::int32_t* weights;  // [panel][tap][output], four signed bytes each
  const std::int32_t* starts;
  const float* scales;
  const std::uint8_t* blank;  // a window's row or a block, all of the byte that stands for zero
  int addend;                 // a layer, or kImage for none
  const int* addend_pixels;
  float addend_scale;
};

struct Step {
  Pointwise operation;
  int operand;
  const float* values;  // rows of `stride` floats
  float low, high;      // `low` bounds every step, which makes a following ReLU free
};

struct Layer {
  Kernel kernel;
  int index;
  Shape shape;
  int batch;    // blocks for one call of the kernel, at most
  int granule;  // blocks that fill a register tile
  const int* sources;
  int source_count;
  Window window;
  const int* pixels;  // the offset in the windows of each output pixel; in its source, for outputs
  const int* taps;    // the offset from there of each run of inputs
  int tap_count;
  const Panel* panels;
  int panel_count;
  const float *weights, *bias;
  Winograd winograd;
  Integers integers;
  float low;  // a convolution's fused lower bound
  float parameters[2];
  int channel_step, position_step;  // shuffle: where the source keeps each
  int output;                       // which of the caller's arrays; where in a row of means
  const Step* steps;
  int step_count;
};

struct Image {
  const std::uint8_t* pixels;
  int height, width;
  std::ptrdiff_t row_bytes;
};

struct Block {
  int row, column;
  int position;  // in the caller's list
};

constexpr int kInactive = 0x7fffffff;

// The active blocks, and the way back from a place to its slot.
struct Grid {
  int block, rows, columns;
  const Block* blocks;
  int top, left, height, width;  // the rectangle that `slots` covers
  const int* slots;
};

struct Range {
  const char *start, *end;
};

// The memory that a thread's next chunk will touch. Kernels prefetch it a little at a time, because
// copying windows and storing results would otherwise wait for it while the multipliers idle.
struct Lookahead {
  Range *next, *last;
  float lines_per_product;  // cache lines to fetch for each multiply-add of a vector
};

constexpr int kMaxLanes = 16;

// Lets a run on a patch pool over blocks of earlier runs too. It then pools over its wanted blocks,
// not its halo. A row holds the channels of every global mean, one after another.
struct Patch {
  const float* earlier_sum;  // a row: the sum of the earlier blocks' means
  int earlier_count;
  float* means;  // a row for each wanted block, to be written
  int wanted, row_floats;
};

struct Context {
  Image image;
  const float *mean, *scale;  // repeated to kMaxLanes + 2 values
  Grid grid;
  const Tensor* tensors;
  float* shared;
  float* local;
  int chunk_start;  // the slot that local tensors begin with
  float* scratch;
  Lookahead* lookahead;
  const float* zeros;  // as large as a block of any Winograd source, and as any bias
  void* const* outputs;
  bool as_bytes;
  const Patch* patch;  // or null
  const bool* dimmed;  // or null; by the blocks' positions
};

// Winograd on bytes takes layers whose channels are a multiple of this, and at least twice as many.
constexpr int kWinogradChannels = 16;
// It scales its points to fit a byte again, by so many 32768ths. A plain sum of inputs always fits.
// Others are clipped at a step of 0.8 (1x3) or 0.6 (3x3) of the feature's range: finer rounding
// gains more than such rare steps lose.
constexpr int kWholeGain = 1 << 15, kRowGain = 20200, kSquareGain = 13500;

struct IntegerKernels {
  int tile_rows, tile_vectors;
  int group;        // taps whose products are first summed in 16 bits, if above 1
  int input_shift;  // what the product takes from each input byte, and `starts` gives back
  RunLayer convolve, winograd, convert;
};

struct InstructionSet {
  const char* name;
  int lanes;
  int tile_rows, tile_vectors;  // of the matrix product's register tile
  RunLayer run;
  const IntegerKernels* integers;  // or null
};

}  // namespace gtd::engine

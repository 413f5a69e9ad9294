// The loops over rows of bytes, built for AVX2 as well as for any CPU. As in engine/layer.h, this
// holds only plain declarations.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gtd::frames {

constexpr int kChannels = 3;
constexpr int kCell = 4;      // rows and columns that are compared together
constexpr int kRowSlack = 32;  // values past its end that a scratch row needs

// For each byte of a row: the largest difference of one sample and of one cell, and a sum of some.
struct Gaps {
  uint8_t* peaks;
  int16_t *cells, *totals;
};

struct ToneSums {
  int64_t tones, squares;
};

// Places for samples, each with y above x in 32 bits: 2^-16 of a pixel from the centre of the pixel
// before the first.
struct Sampling {
  const uint8_t* pixels;
  int height, width, row_stride;
  const uint64_t* places;
  size_t count;
  bool coarse;  // each sample is then the mean of its four pixels
};

struct RowKernels {
  // Averages 2x2 pixels of two rows of `bytes`. `means` is scratch.
  void (*halve)(const uint8_t* upper, const uint8_t* lower, size_t bytes, uint8_t* means, uint8_t* half);
  // Adds kCell rows of two frames to `gaps`. `sums` is scratch, and zero past `bytes`.
  void (*compare)(const uint8_t* const* now, const uint8_t* const* before, size_t bytes, int16_t* sums, Gaps gaps);
  // Adds four times each channel of a bilinear sample to 16 bits of its sum, from place `first` on.
  // Returns where it stopped, as near the image's edge; reading/straighten.cpp does the rest.
  size_t (*sample)(const Sampling& from, size_t first, uint64_t* sums);
  // Turns such sums, each of so many samples, into pixels. `means` is scratch, of 4 * width.
  void (*average)(const uint64_t* sums, size_t width, int samples, uint8_t* means, uint8_t* pixels);
  // Weighs the channels of `width` pixels. The sizes of the `weights` must sum to at most 128.
  ToneSums (*project)(const uint8_t* pixels, size_t width, const int* weights, int16_t* tones);
  // Gives all channels of each pixel the value (tone * gain + shift) >> 16, as far as a byte can.
  void (*spread)(const int16_t* tones, size_t width, int gain, int shift, uint8_t* pixels);
};

extern const RowKernels kRowsAvx2;

// The fastest that this CPU runs.
const RowKernels& row_kernels();

}  // namespace gtd::frames

// Whole-frame work on 8-bit BGR pixels. OpenCV would do some of it, but on threads of its own,
// which a caller's `threads=1` could only stop by changing a setting of the whole process.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/share_out.h"
#include "frames/rows.h"

namespace gtd::frames {

using engine::ThreadPool;

constexpr int kBlock = 32;

template <class Byte>
struct View {
  Byte* pixels;
  int height, width;
  std::ptrdiff_t row_stride;

  Byte* row(int y) const { return pixels + y * row_stride; }
  Byte* at(int x, int y) const { return row(y) + kChannels * x; }
  size_t row_bytes() const { return static_cast<size_t>(width) * kChannels; }
};
using Image = View<const uint8_t>;
using Canvas = View<uint8_t>;
using Colour = std::array<uint8_t, kChannels>;

// Compilers vectorise loops over these, but not over std::min and std::max of bytes.
inline uint8_t lower(uint8_t a, uint8_t b) { return a < b ? a : b; }
inline uint8_t higher(uint8_t a, uint8_t b) { return a > b ? a : b; }
inline uint8_t distance(uint8_t a, uint8_t b) { return static_cast<uint8_t>(higher(a, b) - lower(a, b)); }
// Of two pixels, in the channel where it is largest.
inline int distance(const uint8_t* a, const uint8_t* b) {
  return higher(distance(a[0], b[0]), higher(distance(a[1], b[1]), distance(a[2], b[2])));
}

inline int divide_up(int size, int by) { return (size - 1) / by + 1; }

// About how many rows of an image are worth waking a thread for.
inline int rows_for_a_piece(int width) { return divide_up(1 << 16, width); }

// Averages 2x2 pixels into `half`, whose sides are the image's, halved and rounded up.
void halve(const Image& image, const Canvas& half, ThreadPool* pool);

// The colour behind some text: that of the rim, if it has one. Capitals that are cut out tightly fill
// most of theirs, so it is else the light or the dark colour, whichever covers more.
Colour ground_of(const Image& image);
// That colour, if most of the image has it or one other. A photo on a plain ground looks like a word.
std::optional<Colour> paper_of(const Image& image);

}  // namespace gtd::frames

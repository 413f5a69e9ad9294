// Whole-frame work on 8-bit BGR pixels. OpenCV would do some of it, but on threads of its own,
// which a caller's `threads=1` could only stop by changing a setting of the whole process.
#pragma once

#include <cstddef>
#include <cstdint>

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

inline int divide_up(int size, int by) { return (size - 1) / by + 1; }

// About how many rows of an image are worth waking a thread for.
inline int rows_for_a_piece(int width) { return divide_up(1 << 16, width); }

// Averages 2x2 pixels into `half`, whose sides are the image's, halved and rounded up.
void halve(const Image& image, const Canvas& half, ThreadPool* pool);

// Marks the blocks that differ from `reference` by more than noise, and copies them into it.
// If more than `most` have changed, it copies none.
void absorb_changes(const Image& frame, const Canvas& reference, bool* changed, ThreadPool* pool, size_t most = SIZE_MAX);

}  // namespace gtd::frames

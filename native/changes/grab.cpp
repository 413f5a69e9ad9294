#include "changes/grab.h"

#include <cstring>

namespace gtd::changes {
namespace {

// Returns the row's alpha. Whole words are moved, and are little-endian wherever this runs.
template <bool kIsRgb>
int convert(const uint8_t* from, int width, uint8_t* to) {
  const auto word = [&](int x) {
    uint32_t pixel;
    std::memcpy(&pixel, from + 4 * x, 4);
    return kIsRgb ? (pixel & 0xff00ff00) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16 : pixel;
  };
  uint32_t varying = 0;
  const uint32_t first = word(0), last = word(width - 1);
  for (int x = 0; x < width; ++x) varying |= word(x) ^ first;
  for (int x = 0; x + 1 < width; ++x) {
    const uint32_t pixel = word(x);
    std::memcpy(to + kChannels * x, &pixel, 4);
  }
  std::memcpy(to + kChannels * (width - 1), &last, kChannels);
  return varying >> 24 ? -1 : static_cast<int>(first >> 24);
}

}  // namespace

bool Grab::update(const uint8_t* pixels, std::ptrdiff_t row_stride, bool is_rgb, const frames::Canvas& bgr, frames::ThreadPool* pool) {
  const size_t bytes = size_t{4} * bgr.width;
  const bool is_first = pixels_.size() != bytes * bgr.height;
  pixels_.resize(bytes * bgr.height), alphas_.resize(bgr.height);
  std::atomic<bool> changed{false};
  engine::share_out(pool, bgr.height, frames::rows_for_a_piece(bgr.width), [&](int first, int end) {
    for (int y = first; y < end; ++y) {
      const uint8_t* row = pixels + y * row_stride;
      if (!is_first && std::memcmp(row, &pixels_[y * bytes], bytes) == 0) continue;
      std::memcpy(&pixels_[y * bytes], row, bytes);
      alphas_[y] = (is_rgb ? convert<true> : convert<false>)(row, bgr.width, bgr.row(y));
      changed.store(true, std::memory_order_relaxed);
    }
  });
  return changed;
}

bool Grab::is_alpha_even() const {
  return std::all_of(alphas_.begin(), alphas_.end(), [&](int alpha) { return alpha >= 0 && alpha == alphas_[0]; });
}

}  // namespace gtd::changes

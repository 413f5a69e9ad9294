#include <algorithm>
#include <cstring>
#include <vector>

#include "frames/frames.h"

namespace gtd::frames {
namespace {

void halve_rows(const Image& image, const Canvas& half, int first, int end) {
  const size_t bytes = image.row_bytes(), last = half.width - 1;
  // Every step but the last runs over all bytes alike, which any compiler vectorises.
  std::vector<uint16_t> sum_row(bytes + kChannels);
  std::vector<uint8_t> mean_row(bytes + 1);
  uint16_t* __restrict sums = sum_row.data();
  uint8_t* __restrict means = mean_row.data();
  for (int y = first; y < end; ++y) {
    const uint8_t* upper = image.row(2 * y);
    const uint8_t* lower = image.row(std::min(2 * y + 1, image.height - 1));
    for (size_t i = 0; i < bytes; ++i) sums[i] = static_cast<uint16_t>(upper[i] + lower[i] + 1);
    std::copy_n(sums + bytes - kChannels, kChannels, sums + bytes);  // for an odd width
    for (size_t i = 0; i < bytes; ++i) {
      means[i] = static_cast<uint8_t>(static_cast<uint16_t>(sums[i] + sums[i + kChannels]) >> 2);
    }
    uint8_t* out = half.row(y);
    for (size_t x = 0; x < last; ++x) std::memcpy(out + 3 * x, means + 6 * x, 4);
    std::memcpy(out + 3 * last, means + 6 * last, 3);
  }
}

}  // namespace

void halve(const Image& image, const Canvas& half, ThreadPool* pool) {
  engine::share_out(pool, half.height, rows_for_a_piece(2 * image.width),
                    [&](int first, int end) { halve_rows(image, half, first, end); });
}

}  // namespace gtd::frames

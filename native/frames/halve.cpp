#include <algorithm>
#include <vector>

#include "frames/frames.h"

namespace gtd::frames {

void halve(const Image& image, const Canvas& half, ThreadPool* pool) {
  const auto halve_row = row_kernels().halve;
  engine::share_out(pool, half.height, rows_for_a_piece(2 * image.width), [&](int first, int end) {
    std::vector<uint8_t> means(image.row_bytes() + kRowSlack);
    for (int y = first; y < end; ++y) {
      const uint8_t* lower = image.row(std::min(2 * y + 1, image.height - 1));
      halve_row(image.row(2 * y), lower, image.row_bytes(), means.data(), half.row(y));
    }
  });
}

}  // namespace gtd::frames

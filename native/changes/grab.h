// The last four-channel frame, as screen grabbers give them. Comparing its rows is quicker than converting them.
#pragma once

#include "changes/blocks.h"

namespace gtd::changes {

class Grab {
 public:
  // Converts the rows that have changed into `bgr`, which is the same in each call, and tells whether any has.
  bool update(const uint8_t* pixels, std::ptrdiff_t row_stride, bool is_rgb, const frames::Canvas& bgr, frames::ThreadPool* pool);
  // If not, alpha shows something, and `bgr` is not the picture.
  bool is_alpha_even() const;

 private:
  std::vector<uint8_t> pixels_;
  std::vector<int> alphas_;  // of each row, or -1 where it varies
};

}  // namespace gtd::changes

// A cache from the pixels of a block, wherever it was, to the words that were found on it.
// Spinners, carets, counters and hover effects keep returning to looks that are known.
#pragma once

#include "changes/blocks.h"

namespace gtd::changes {

// The mean green of 4x4 parts of a block, by which most other looks are refused at once.
using Sketch = std::array<uint8_t, 16>;

class Looks {
 public:
  // `words` are the boxes of all that are in the frame.
  void learn(const Image& frame, Rect block, const std::vector<Box>& words);
  // Whether the block, as it looks now, is known to have just the words that are on it already.
  bool confirms(const Image& frame, Rect block, const std::vector<Box>& words) const;

 private:
  struct Look {
    Sketch sketch;
    int width, height;
    std::vector<uint8_t> pixels;
    std::vector<Box> words;
  };

  std::vector<Look> looks_;
  size_t learnt_ = 0;  // once it is full, each look replaces the oldest
};

}  // namespace gtd::changes

// A cache from the pixels of a block, wherever it was, to the words that were found on it.
// Spinners, carets, counters and hover effects keep returning to looks that are known.
#pragma once

#include <list>

#include "changes/blocks.h"

namespace gtd::changes {

class Looks {
 public:
  // `words` are the boxes of all that are in the frame.
  void learn(const Image& frame, Rect block, const std::vector<Box>& words);
  // Whether the block, as it looks now, is known to have just the words that are on it already.
  bool confirms(const Image& frame, Rect block, const std::vector<Box>& words);

 private:
  struct Look {
    int width, height;
    std::vector<uint8_t> pixels;
    std::vector<Box> words;
  };

  std::list<Look> looks_;  // the last that was used comes first
};

}  // namespace gtd::changes

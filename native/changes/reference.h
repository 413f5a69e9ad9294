// The frame as it was when each block was last computed, moved along with its content.
// Against the previous frame, a slow fade would be noise.
#pragma once

#include "changes/glide.h"

namespace gtd::changes {

class Reference {
 public:
  explicit Reference(const Image& first);

  // Compares a frame of the same size, and takes over what has changed. With the `lines` that
  // the reference shows, it may let those glide instead.
  Changes update(const Image& frame, frames::ThreadPool* pool, const std::optional<std::vector<Box>>& lines);

  const Grid grid;

 private:
  frames::Canvas canvas() { return {pixels_.data(), grid.frame.bottom, grid.frame.right, std::ptrdiff_t{kChannels} * grid.frame.right}; }
  Changes renew(const Image& frame);
  void absorb(const FramePair& pair, const Changes& changes, const std::vector<uint8_t>& exact, frames::ThreadPool* pool);

  std::vector<uint8_t> pixels_;
  std::vector<Pane> panes_;
  std::vector<Shift> last_shifts_;
  Shift likeliest_, travels_[kMostMotions];
  Glider glider_;
  int restless_ = 0;      // updates in a row in which much changed
  bool drifted_ = false;  // whether blocks have since the whole frame was last computed
};

}  // namespace gtd::changes

// While a pane scrolls slowly, computing the sliver that has come in would cost as much as a whole
// row of blocks. So for a frame or two, the known lines only glide along.
#pragma once

#include "changes/changes.h"

namespace gtd::changes {

class Glider {
 public:
  // Sets `glides` for the `lines` in `changes`, if those are no more than such a scroll of one pane.
  // It must see each update.
  void consider(const FramePair& pair, float noise, const std::optional<std::vector<Box>>& lines, Changes& changes);

 private:
  int glided_ = 0;  // updates since the reference last followed
  Shift shift_;     // of the last of them
  int bar_ = -1;    // the pixel column from which a scroll bar has been seen to change
};

}  // namespace gtd::changes

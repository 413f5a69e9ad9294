// Looks for where blocks have come from. A wrong answer only costs time, as each is compared afterwards.
#pragma once

#include "changes/blocks.h"

namespace gtd::changes {

// The shift that most of `blocks` seem to share, or none. It may be one of `hints`, any distance
// along an axis, or up to 64 px in each.
Shift common_shift(const FramePair& pair, const std::vector<int>& blocks, const std::vector<Shift>& hints);

// The shift that suits one block best, downhill from the best of `hints`.
Shift own_shift(const FramePair& pair, int block, std::initializer_list<Shift> hints);

}  // namespace gtd::changes

// Subtitles and captions: bright letters that stand still while the picture behind them moves.
#pragma once

#include "tracking/patch.h"

namespace gtd::tracking {

// Whether two looks of one place show the same such letters, and differ only in the picture.
bool is_same_overlay(const Frame& known, const Frame& seen);

}  // namespace gtd::tracking

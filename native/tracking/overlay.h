// Subtitles and captions: bright letters that stand still while the picture behind them moves.
#pragma once

#include "tracking/patch.h"

namespace gtd::tracking {

enum class Overlay {
  kSame,    // the looks differ only in the picture
  kEdited,  // most strokes are as they were, but some have come or gone
  kUnknown,
};

// Of two looks of one place.
Overlay compare_overlays(const Frame& known, const Frame& seen);

}  // namespace gtd::tracking

// Decides whether two patches show the same text.
#pragma once

#include <optional>

#include "tracking/patch.h"

namespace gtd::tracking {

// Where the two ends of a line's text are in a frame, however its box was drawn.
struct Ends {
  Point head, tail;

  Ends operator+(Point shift) const { return {head + shift, tail + shift}; }
};

// Samples by which one of two boxes may reach further over plain ground. The margins must hold them.
constexpr int kMostOverhang = kMarginX - 2;

Ends ends_of(const Patch& patch);

// Where the text of `known` is in `seen`, or nothing if any character of it differs.
std::optional<Ends> find_same_text(const Patch& known, int known_contrast, const Patch& seen);

}  // namespace gtd::tracking

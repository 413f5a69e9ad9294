// The edges at which content comes and goes as it scrolls. They are often not drawn, so they are
// found as the ends of what changes, at which strokes are cut.
#pragma once

#include "changes/changes.h"

namespace gtd::changes {

// Adds what this update shows to the `panes`, and drops those that something else has replaced.
// A sample has changed if it moved by more than `tolerance`.
void follow_panes(const FramePair& pair, const Changes& changes, int tolerance, std::vector<Pane>& panes);

}  // namespace gtd::changes

// Decides what kernels prefetch while they work on a chunk.
#pragma once

#include "engine/schedule.h"

namespace gtd::engine {

constexpr int kMaxStreams = 8;
constexpr int kMaxEdges = 16;  // in larger chunks, blocks are small and their edges cost little
constexpr int kMaxRanges = kMaxStreams * (kMaxEdges + 1);

// Fills in the phase's streams, and the pace at which to fetch them.
void find_streams(const Program& program, const std::vector<PackedLayer>& layers,
                  const std::vector<Placement>& placements, Phase& phase);

// For the chunk of slots from `first` to `end`. `ranges` has room for kMaxRanges.
Lookahead plan_lookahead(const Phase& phase, const Context& context, int first, int end,
                         Range* ranges);

}  // namespace gtd::engine

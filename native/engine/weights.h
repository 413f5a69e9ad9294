// Puts a convolution's weights in the order in which its kernel reads them.
#pragma once

#include "engine/layer.h"
#include "engine/memory.h"
#include "engine/program.h"

namespace gtd::engine {

struct PackedWeights {
  float* weights;
  Panel* panels;
  int panel_count;
  std::size_t plane_floats, floats;
};

// [tap][channel]
PackedWeights pack_depthwise(const LayerSpec& spec, const InstructionSet& isa,
                             Constants& constants);

// [panel][tap][input][output]. With `whole_rows`, a panel's depth covers a row of the kernel.
PackedWeights pack_direct(const LayerSpec& spec, int input_channels, bool whole_rows,
                          const InstructionSet& isa, Constants& constants);

// [plane][panel][phase][input][output]
PackedWeights pack_winograd(const LayerSpec& spec, int input_channels, const Winograd& plan,
                            const InstructionSet& isa, Constants& constants);

}  // namespace gtd::engine

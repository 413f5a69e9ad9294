// Prepares the layers that read or give bytes.
#pragma once

#include "engine/pack.h"

namespace gtd::engine {

// Fills in `packed`, whose layer has its index, shape and sources.
void pack_integers(const Program& program, const InstructionSet& isa, Constants& constants,
                   PackedLayer& packed);

}  // namespace gtd::engine

// Prepares the layers that read or give bytes.
#pragma once

#include "engine/pack.h"

namespace gtd::engine {

// Whether a convolution of bytes runs as Winograd's. It is the same on every instruction set.
bool suits_byte_winograd(const Program& program, int index);

// Fills in `packed`, whose layer has its index, shape and sources.
void pack_integers(const Program& program, const InstructionSet& isa, Constants& constants,
                   PackedLayer& packed);

}  // namespace gtd::engine

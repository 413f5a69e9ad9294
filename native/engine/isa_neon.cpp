#include "engine/kernels/prelude.h"

#ifdef GTD_ARM
namespace gtd::engine {
namespace {

constexpr int kTileRows = 4, kTileVectors = 4;

// clang-format off
#include "engine/kernels/vec_neon.h"
#include "engine/kernels/all.h"
// clang-format on

}  // namespace

const InstructionSet kNeon{"neon", kLanes, kTileRows, kTileVectors, run_layer, nullptr};
const InstructionSet kNeonDotprod{"neon-dotprod", kLanes, kTileRows, kTileVectors, run_layer,
                                  &kIntegersDotprod};

}  // namespace gtd::engine
#endif

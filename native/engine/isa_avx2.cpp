#include "engine/kernels/prelude.h"

#ifdef GTD_X86
namespace gtd::engine {
namespace {

constexpr int kTileRows = 6, kTileVectors = 2;

// clang-format off
#include "engine/kernels/vec_avx2.h"
#include "engine/kernels/all.h"
// clang-format on

}  // namespace

const InstructionSet kAvx2{"avx2", kLanes, kTileRows, kTileVectors, run_layer, &kIntegersAvx2};
const InstructionSet kAvx2Vnni{"avx2-vnni", kLanes, kTileRows, kTileVectors, run_layer,
                              &kIntegersAvx2Vnni};

}  // namespace gtd::engine
#endif

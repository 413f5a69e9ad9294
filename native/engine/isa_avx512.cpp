#include "engine/kernels/prelude.h"

#ifdef GTD_X86
namespace gtd::engine {
namespace {

constexpr int kTileRows = 8, kTileVectors = 3;

// clang-format off
#include "engine/kernels/vec_avx512.h"
#include "engine/kernels/all.h"
// clang-format on

}  // namespace

const InstructionSet kAvx512{"avx512", kLanes, kTileRows, kTileVectors, run_layer, nullptr};
const InstructionSet kAvx512Vnni{"avx512-vnni", kLanes, kTileRows, kTileVectors, run_layer,
                                &kIntegersAvx512Vnni};

}  // namespace gtd::engine
#endif

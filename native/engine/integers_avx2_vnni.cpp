#include "engine/kernels/prelude.h"

#ifdef GTD_X86
namespace gtd::engine {
namespace {

constexpr int kTileRows = 6, kTileVectors = 2, kPairedSums = 6;

#include "engine/kernels/ints_avx2.h"
#include "engine/kernels/whole_sums.h"

GTD_INLINE Ints dot_add(Ints sums, Ints inputs, Ints weights) {
  return Ints(_mm256_dpbusd_avx_epi32(__m256i(sums), __m256i(inputs), __m256i(weights)));
}

#include "engine/kernels/integer.h"

}  // namespace

const IntegerKernels kIntegersAvx2Vnni = kKernels;

}  // namespace gtd::engine
#endif

#include "engine/kernels/prelude.h"

#ifdef GTD_X86
namespace gtd::engine {
namespace {

constexpr int kTileRows = 4, kTileVectors = 2, kPairedSums = 8;
// Widening to 32 bits costs as much as multiplying, so it is done once for several taps. The
// weights are rounded so that no input can overflow 16 bits meanwhile.
constexpr int kGroup = 4;

#include "engine/kernels/ints_avx2.h"

GTD_INLINE Ints open_group(Ints) { return Ints{}; }
GTD_INLINE Ints dot_add(Ints group, Ints inputs, Ints weights) {
  const __m256i pairs = _mm256_maddubs_epi16(__m256i(inputs), __m256i(weights));
  group = Ints(_mm256_add_epi16(__m256i(group), pairs));
#ifdef __GNUC__
  __asm__ volatile("" : "+x"(group));  // else all products are made first, and wait in memory
#endif
  return group;
}
GTD_INLINE Ints close_group(Ints sums, Ints group) {
  return add_ints(sums, Ints(_mm256_madd_epi16(__m256i(group), _mm256_set1_epi16(1))));
}

#include "engine/kernels/integer.h"

}  // namespace

const IntegerKernels kIntegersAvx2 = kKernels;

}  // namespace gtd::engine
#endif

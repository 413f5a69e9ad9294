#include "engine/kernels/prelude.h"

#ifdef GTD_X86
namespace gtd::engine {
namespace {

constexpr int kTileRows = 4, kTileVectors = 2;
constexpr int kLargestWeight = 64;  // a pair of products must fit 16 bits

#include "engine/kernels/ints_avx2.h"

GTD_INLINE Ints dot_add(Ints sums, Ints inputs, Ints weights) {
  const __m256i pairs = _mm256_maddubs_epi16(__m256i(inputs), __m256i(weights));
  return Ints(_mm256_add_epi32(__m256i(sums), _mm256_madd_epi16(pairs, _mm256_set1_epi16(1))));
}

#include "engine/kernels/integer.h"

}  // namespace

const IntegerKernels kIntegersAvx2{kTileRows, kTileVectors, kLargestWeight, convolve_bytes, convert};

}  // namespace gtd::engine
#endif

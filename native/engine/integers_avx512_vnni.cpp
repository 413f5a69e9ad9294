#include "engine/kernels/prelude.h"

#ifdef GTD_X86
namespace gtd::engine {
namespace {

constexpr int kTileRows = 8, kTileVectors = 3;

#include "engine/kernels/vec_avx512.h"

typedef GTD_WORDS(__m512i) Ints;

GTD_INLINE Ints load_ints(const std::int32_t* from) { return Ints(_mm512_loadu_si512(from)); }
GTD_INLINE Ints splat_four(const std::uint8_t* from) {
  std::int32_t four;
  memcpy(&four, from, sizeof four);
  return Ints(_mm512_set1_epi32(four));
}
GTD_INLINE Ints dot_add(Ints sums, Ints inputs, Ints weights) {
  return Ints(_mm512_dpbusd_epi32(__m512i(sums), __m512i(inputs), __m512i(weights)));
}
GTD_INLINE Vec to_floats(Ints a) { return {_mm512_cvtepi32_ps(__m512i(a))}; }
GTD_INLINE void store_bytes(std::uint8_t* to, Vec a) {
  const __m512i whole = _mm512_cvtps_epi32(larger(a, splat(0)).v);
  _mm_storeu_si128(reinterpret_cast<__m128i*>(to), _mm512_cvtusepi32_epi8(whole));
}
GTD_INLINE void move_wide(std::uint8_t* to, const std::uint8_t* from) {
  _mm512_storeu_si512(to, _mm512_loadu_si512(from));
}

#include "engine/kernels/integer.h"

}  // namespace

const IntegerKernels kIntegersAvx512Vnni{kTileRows, kTileVectors, 127, convolve_bytes, convert};

}  // namespace gtd::engine
#endif

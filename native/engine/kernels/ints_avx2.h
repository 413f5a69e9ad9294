// Eight whole numbers in one register.

#include "engine/kernels/vec_avx2.h"

typedef GTD_WORDS(__m256i) Ints;

GTD_INLINE Ints load_ints(const void* from) {
  return Ints(_mm256_loadu_si256(static_cast<const __m256i*>(from)));
}
GTD_INLINE Ints splat_four(const std::uint8_t* from) {
  std::int32_t four;
  memcpy(&four, from, sizeof four);
  return Ints(_mm256_set1_epi32(four));
}
GTD_INLINE Vec to_floats(Ints a) { return {_mm256_cvtepi32_ps(__m256i(a))}; }
GTD_INLINE void store_bytes(std::uint8_t* to, Vec a) {
  const __m256i whole = _mm256_cvtps_epi32(smaller(a, splat(255)).v);
  const __m128i halves =
      _mm_packs_epi32(_mm256_castsi256_si128(whole), _mm256_extracti128_si256(whole, 1));
  _mm_storel_epi64(reinterpret_cast<__m128i*>(to), _mm_packus_epi16(halves, halves));
}
GTD_INLINE void move_wide(std::uint8_t* to, const std::uint8_t* from) {
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), __m256i(load_ints(from)));
}

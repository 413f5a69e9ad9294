// Eight whole numbers in one register.

#include "engine/kernels/vec_avx2.h"

constexpr int kInputShift = 0;

typedef GTD_WORDS(__m256i) Ints;

GTD_INLINE Ints load_ints(const void* from) {
  return Ints(_mm256_loadu_si256(static_cast<const __m256i*>(from)));
}
GTD_INLINE void store_ints(void* to, Ints a) { _mm256_storeu_si256(static_cast<__m256i*>(to), __m256i(a)); }
GTD_INLINE Ints add_ints(Ints a, Ints b) { return Ints(_mm256_add_epi32(__m256i(a), __m256i(b))); }
GTD_INLINE Ints subtract_ints(Ints a, Ints b) { return Ints(_mm256_sub_epi32(__m256i(a), __m256i(b))); }
GTD_INLINE Ints splat_four(const std::uint8_t* from) {
  std::int32_t four;
  memcpy(&four, from, sizeof four);
  return Ints(_mm256_set1_epi32(four));
}
GTD_INLINE Vec to_floats(Ints a) { return {_mm256_cvtepi32_ps(__m256i(a))}; }
GTD_INLINE Ints to_bytes(Vec a, Vec b, Vec c, Vec d) {
  const auto whole = [](Vec x) { return _mm256_cvtps_epi32(smaller(x, splat(255)).v); };
  const __m256i bytes = _mm256_packus_epi16(_mm256_packs_epi32(whole(a), whole(b)), _mm256_packs_epi32(whole(c), whole(d)));
  return Ints(_mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
}
GTD_INLINE void move_wide(std::uint8_t* to, const std::uint8_t* from) {
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), __m256i(load_ints(from)));
}

// Twice as many numbers of 16 bits.
struct Shorts {
  __m256i v;
};

GTD_INLINE Shorts splat_short(int x) { return {_mm256_set1_epi16(short(x))}; }
GTD_INLINE Shorts load_shorts(const std::uint8_t* from) {
  return {_mm256_cvtepu8_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(from)))};
}
GTD_INLINE Shorts operator+(Shorts a, Shorts b) { return {_mm256_add_epi16(a.v, b.v)}; }
GTD_INLINE Shorts operator-(Shorts a, Shorts b) { return {_mm256_sub_epi16(a.v, b.v)}; }
GTD_INLINE Shorts scaled(Shorts a, int gain) { return {_mm256_mulhrs_epi16(a.v, splat_short(gain).v)}; }
GTD_INLINE void store_points(std::uint8_t* to, Shorts a, Shorts b) {
  const __m256i bytes = _mm256_xor_si256(_mm256_packs_epi16(a.v, b.v), _mm256_set1_epi8(-128));
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), bytes);
}

#include "engine/kernels/prelude.h"

#ifdef GTD_X86
namespace gtd::engine {
namespace {

constexpr int kTileRows = 8, kTileVectors = 3, kPairedSums = 12, kInputShift = 0;

#include "engine/kernels/vec_avx512.h"

typedef GTD_WORDS(__m512i) Ints;

GTD_INLINE Ints load_ints(const std::int32_t* from) { return Ints(_mm512_loadu_si512(from)); }
GTD_INLINE void store_ints(void* to, Ints a) { _mm512_storeu_si512(static_cast<__m512i*>(to), __m512i(a)); }
GTD_INLINE Ints add_ints(Ints a, Ints b) { return Ints(_mm512_add_epi32(__m512i(a), __m512i(b))); }
GTD_INLINE Ints subtract_ints(Ints a, Ints b) { return Ints(_mm512_sub_epi32(__m512i(a), __m512i(b))); }
GTD_INLINE Ints splat_four(const std::uint8_t* from) {
  std::int32_t four;
  memcpy(&four, from, sizeof four);
  return Ints(_mm512_set1_epi32(four));
}
GTD_INLINE Ints dot_add(Ints sums, Ints inputs, Ints weights) {
  return Ints(_mm512_dpbusd_epi32(__m512i(sums), __m512i(inputs), __m512i(weights)));
}
GTD_INLINE Vec to_floats(Ints a) { return {_mm512_cvtepi32_ps(__m512i(a))}; }
GTD_INLINE Ints to_bytes(Vec a, Vec b, Vec c, Vec d) {
  // Positive floats compare as their bits do, and that leaves the multipliers free.
  const auto whole = [](Vec x) {
    return _mm512_cvtps_epi32(_mm512_castsi512_ps(_mm512_min_epi32(_mm512_castps_si512(x.v), _mm512_castps_si512(splat(255).v))));
  };
  const __m512i bytes = _mm512_packus_epi16(_mm512_packs_epi32(whole(a), whole(b)), _mm512_packs_epi32(whole(c), whole(d)));
  return Ints(_mm512_permutexvar_epi32(_mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15), bytes));
}
GTD_INLINE void move_wide(std::uint8_t* to, const std::uint8_t* from) {
  _mm512_storeu_si512(to, _mm512_loadu_si512(from));
}

// Twice as many numbers of 16 bits.
struct Shorts {
  __m512i v;
};

GTD_INLINE Shorts splat_short(int x) { return {_mm512_set1_epi16(short(x))}; }
GTD_INLINE Shorts load_shorts(const std::uint8_t* from) {
  return {_mm512_cvtepu8_epi16(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(from)))};
}
GTD_INLINE Shorts operator+(Shorts a, Shorts b) { return {_mm512_add_epi16(a.v, b.v)}; }
GTD_INLINE Shorts operator-(Shorts a, Shorts b) { return {_mm512_sub_epi16(a.v, b.v)}; }
GTD_INLINE Shorts scaled(Shorts a, int gain) { return {_mm512_mulhrs_epi16(a.v, splat_short(gain).v)}; }
GTD_INLINE void store_points(std::uint8_t* to, Shorts a, Shorts b) {
  const __m512i bytes = _mm512_xor_si512(_mm512_packs_epi16(a.v, b.v), _mm512_set1_epi8(-128));
  _mm512_storeu_si512(reinterpret_cast<__m512i*>(to), bytes);
}

// clang-format off
#include "engine/kernels/whole_sums.h"
#include "engine/kernels/integer.h"
// clang-format on

}  // namespace

const IntegerKernels kIntegersAvx512Vnni = kKernels;

}  // namespace gtd::engine
#endif

// 16 floats in one register.

constexpr int kLanes = 16;

struct Vec {
  __m512 v;
};

GTD_INLINE Vec splat(float x) { return {_mm512_set1_ps(x)}; }
GTD_INLINE Vec load(const float* from) { return {_mm512_loadu_ps(from)}; }
GTD_INLINE Vec load_bytes(const std::uint8_t* from) {
  const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(from));
  return {_mm512_cvtepi32_ps(_mm512_cvtepu8_epi32(bytes))};
}
GTD_INLINE void store(float* to, Vec a) { _mm512_storeu_ps(to, a.v); }
GTD_INLINE void store_first(float* to, Vec a, int count) {
  _mm512_mask_storeu_ps(to, __mmask16((1u << count) - 1), a.v);
}
GTD_INLINE Vec operator+(Vec a, Vec b) { return {_mm512_add_ps(a.v, b.v)}; }
GTD_INLINE Vec operator-(Vec a, Vec b) { return {_mm512_sub_ps(a.v, b.v)}; }
GTD_INLINE Vec operator*(Vec a, Vec b) { return {_mm512_mul_ps(a.v, b.v)}; }
GTD_INLINE Vec operator/(Vec a, Vec b) { return {_mm512_div_ps(a.v, b.v)}; }
GTD_INLINE Vec mul_add(Vec a, Vec b, Vec c) { return {_mm512_fmadd_ps(a.v, b.v, c.v)}; }
GTD_INLINE Vec larger(Vec a, Vec b) { return {_mm512_max_ps(a.v, b.v)}; }
GTD_INLINE Vec smaller(Vec a, Vec b) { return {_mm512_min_ps(a.v, b.v)}; }
GTD_INLINE Vec low_bits_as_exponent(Vec a) {
  return {_mm512_castsi512_ps(_mm512_slli_epi32(_mm512_castps_si512(a.v), 23))};
}

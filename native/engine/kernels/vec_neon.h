// 4 floats in one register.

constexpr int kLanes = 4;

struct Vec {
  float32x4_t v;
};

GTD_INLINE Vec splat(float x) { return {vdupq_n_f32(x)}; }
GTD_INLINE Vec load(const float* from) { return {vld1q_f32(from)}; }
GTD_INLINE Vec load_bytes(const std::uint8_t* from) {
  std::uint32_t word;
  memcpy(&word, from, sizeof word);
  const uint16x8_t halves = vmovl_u8(vreinterpret_u8_u32(vdup_n_u32(word)));
  return {vcvtq_f32_u32(vmovl_u16(vget_low_u16(halves)))};
}
GTD_INLINE void store(float* to, Vec a) { vst1q_f32(to, a.v); }
GTD_INLINE void store_first(float* to, Vec a, int count) {
  if (count > 0) vst1q_lane_f32(to, a.v, 0);
  if (count > 1) vst1q_lane_f32(to + 1, a.v, 1);
  if (count > 2) vst1q_lane_f32(to + 2, a.v, 2);
}
GTD_INLINE Vec operator+(Vec a, Vec b) { return {vaddq_f32(a.v, b.v)}; }
GTD_INLINE Vec operator-(Vec a, Vec b) { return {vsubq_f32(a.v, b.v)}; }
GTD_INLINE Vec operator*(Vec a, Vec b) { return {vmulq_f32(a.v, b.v)}; }
GTD_INLINE Vec operator/(Vec a, Vec b) { return {vdivq_f32(a.v, b.v)}; }
GTD_INLINE Vec mul_add(Vec a, Vec b, Vec c) { return {vfmaq_f32(c.v, a.v, b.v)}; }
GTD_INLINE Vec larger(Vec a, Vec b) { return {vmaxq_f32(a.v, b.v)}; }
GTD_INLINE Vec smaller(Vec a, Vec b) { return {vminq_f32(a.v, b.v)}; }
GTD_INLINE Vec low_bits_as_exponent(Vec a) {
  return {vreinterpretq_f32_u32(vshlq_n_u32(vreinterpretq_u32_f32(a.v), 23))};
}

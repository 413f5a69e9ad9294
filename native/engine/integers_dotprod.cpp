#include "engine/kernels/prelude.h"

#ifdef GTD_ARM
namespace gtd::engine {
namespace {

constexpr int kTileRows = 4, kTileVectors = 4, kPairedSums = 12;
// SDOT multiplies signed bytes only, so each input loses this much as it is loaded.
constexpr int kInputShift = 128;

#include "engine/kernels/vec_neon.h"

using Ints = int32x4_t;

GTD_INLINE Ints load_ints(const std::int32_t* from) { return vld1q_s32(from); }
GTD_INLINE void store_ints(std::int32_t* to, Ints a) { vst1q_s32(to, a); }
GTD_INLINE Ints add_ints(Ints a, Ints b) { return vaddq_s32(a, b); }
GTD_INLINE Ints subtract_ints(Ints a, Ints b) { return vsubq_s32(a, b); }
// Only the first lane is filled: dot_add spreads it at no cost.
GTD_INLINE int8x8_t splat_four(const std::uint8_t* from) {
  std::uint32_t four;
  memcpy(&four, from, sizeof four);
  const uint8x8_t bytes = vreinterpret_u8_u32(vset_lane_u32(four, vdup_n_u32(0), 0));
  return vreinterpret_s8_u8(vsub_u8(bytes, vdup_n_u8(kInputShift)));
}
GTD_INLINE Ints dot_add(Ints sums, int8x8_t inputs, Ints weights) {
  return vdotq_lane_s32(sums, vreinterpretq_s8_s32(weights), inputs, 0);
}
GTD_INLINE Vec to_floats(Ints a) { return {vcvtq_f32_s32(a)}; }
GTD_INLINE Ints to_bytes(Vec a, Vec b, Vec c, Vec d) {
  const auto halves = [](Vec x, Vec y) { return vqmovun_high_s32(vqmovun_s32(vcvtnq_s32_f32(x.v)), vcvtnq_s32_f32(y.v)); };
  return vreinterpretq_s32_u8(vqmovn_high_u16(vqmovn_u16(halves(a, b)), halves(c, d)));
}
GTD_INLINE void move_wide(std::uint8_t* to, const std::uint8_t* from) {
  vst1q_u8(to, vld1q_u8(from));
}

struct Shorts {
  int16x8_t v;
};

GTD_INLINE Shorts splat_short(int x) { return {vdupq_n_s16(std::int16_t(x))}; }
GTD_INLINE Shorts load_shorts(const std::uint8_t* from) {
  return {vreinterpretq_s16_u16(vmovl_u8(vld1_u8(from)))};
}
GTD_INLINE Shorts operator+(Shorts a, Shorts b) { return {vaddq_s16(a.v, b.v)}; }
GTD_INLINE Shorts operator-(Shorts a, Shorts b) { return {vsubq_s16(a.v, b.v)}; }
GTD_INLINE Shorts scaled(Shorts a, int gain) { return {vqrdmulhq_s16(a.v, splat_short(gain).v)}; }
GTD_INLINE void store_points(std::uint8_t* to, Shorts a, Shorts b) {
  const int8x16_t bytes = vqmovn_high_s16(vqmovn_s16(a.v), b.v);
  vst1q_u8(to, veorq_u8(vreinterpretq_u8_s8(bytes), vdupq_n_u8(128)));
}

// clang-format off
#include "engine/kernels/whole_sums.h"
#include "engine/kernels/integer.h"
// clang-format on

}  // namespace

const IntegerKernels kIntegersDotprod = kKernels;

}  // namespace gtd::engine
#endif

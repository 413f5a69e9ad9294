#include "engine/kernels/prelude.h"

#ifdef GTD_ARM
namespace gtd::engine {
namespace {

constexpr int kTileRows = 4, kTileVectors = 4;
// SDOT multiplies signed bytes only, so each input loses this much as it is loaded.
constexpr int kInputShift = 128;

#include "engine/kernels/vec_neon.h"

using Ints = int32x4_t;

GTD_INLINE Ints load_ints(const std::int32_t* from) { return vld1q_s32(from); }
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
GTD_INLINE void store_bytes(std::uint8_t* to, Vec a) {
  const uint16x4_t halves = vqmovun_s32(vcvtnq_s32_f32(a.v));
  const uint8x8_t bytes = vqmovn_u16(vcombine_u16(halves, halves));
  const std::uint32_t four = vget_lane_u32(vreinterpret_u32_u8(bytes), 0);
  memcpy(to, &four, sizeof four);
}
GTD_INLINE void move_wide(std::uint8_t* to, const std::uint8_t* from) {
  vst1q_u8(to, vld1q_u8(from));
}

#include "engine/kernels/integer.h"

}  // namespace

const IntegerKernels kIntegersDotprod{kTileRows,      kTileVectors, 127,
                                      convolve_bytes, convert,      kInputShift};

}  // namespace gtd::engine
#endif

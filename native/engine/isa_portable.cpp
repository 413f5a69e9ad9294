// Plain C++, in a form that compilers turn into the baseline vectors of their target.
#include "engine/kernels/prelude.h"

namespace gtd::engine {
namespace {

constexpr int kLanes = 4, kTileRows = 4, kTileVectors = 2;

#ifdef __GNUC__
using Vec = float __attribute__((vector_size(16)));
#else
struct Vec {
  float v[kLanes];
  float operator[](int lane) const { return v[lane]; }
};
Vec operator+(Vec a, Vec b) { return {a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]}; }
Vec operator-(Vec a, Vec b) { return {a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]}; }
Vec operator*(Vec a, Vec b) { return {a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]}; }
Vec operator/(Vec a, Vec b) { return {a[0] / b[0], a[1] / b[1], a[2] / b[2], a[3] / b[3]}; }
#endif

GTD_INLINE Vec splat(float x) { return Vec{x, x, x, x}; }
GTD_INLINE Vec load(const float* from) {
  Vec a;
  memcpy(&a, from, sizeof a);
  return a;
}
GTD_INLINE Vec load_bytes(const std::uint8_t* from) {
  return Vec{float(from[0]), float(from[1]), float(from[2]), float(from[3])};
}
GTD_INLINE void store(float* to, Vec a) { memcpy(to, &a, sizeof a); }
GTD_INLINE void store_first(float* to, Vec a, int count) { memcpy(to, &a, count * sizeof(float)); }
GTD_INLINE Vec mul_add(Vec a, Vec b, Vec c) { return a * b + c; }
#ifdef __GNUC__
GTD_INLINE Vec larger(Vec a, Vec b) { return a > b ? a : b; }
GTD_INLINE Vec smaller(Vec a, Vec b) { return a < b ? a : b; }
#else
GTD_INLINE Vec larger(Vec a, Vec b) {
  for (int lane = 0; lane < kLanes; ++lane) a.v[lane] = a[lane] > b[lane] ? a[lane] : b[lane];
  return a;
}
GTD_INLINE Vec smaller(Vec a, Vec b) {
  for (int lane = 0; lane < kLanes; ++lane) a.v[lane] = a[lane] < b[lane] ? a[lane] : b[lane];
  return a;
}
#endif
GTD_INLINE Vec low_bits_as_exponent(Vec a) {
  std::uint32_t bits[kLanes];
  memcpy(bits, &a, sizeof a);
  for (std::uint32_t& lane : bits) lane <<= 23;
  memcpy(&a, bits, sizeof a);
  return a;
}

#include "engine/kernels/all.h"

}  // namespace

const InstructionSet kPortable{"portable", kLanes, kTileRows, kTileVectors, run_layer, nullptr};

}  // namespace gtd::engine

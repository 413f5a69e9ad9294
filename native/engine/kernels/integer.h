// The kernels for tensors that are kept in bytes. Sums are exact, so the order of work never shows.
// Each integers_*.cpp defines Vec, Ints and Shorts, and includes this in an unnamed namespace.

// clang-format off
#include "engine/kernels/access.h"
#include "engine/kernels/panels.h"
#include "engine/kernels/byte_window.h"
#include "engine/kernels/byte_product.h"
#include "engine/kernels/byte_direct.h"
#include "engine/kernels/byte_winograd.h"
// clang-format on

// From floats to bytes, or back: the result is the source times parameters[0], plus parameters[1].
void convert(const Layer& layer, const Context& context, int first, int count) {
  const Offset size = Offset(count) * layer.shape.stride * layer.shape.rows * layer.shape.side;
  const Vec scale = splat(layer.parameters[0]), shift = splat(layer.parameters[1]);
  if (layer.integers.gives_bytes) {
    const float* from = block_of(context, layer.sources[0], first);
    Byte* to = bytes_of(context, layer.index, first);
    for (Offset at = 0; at < size; at += kLanes) {
      const Vec values = mul_add(load(from + at), scale, shift);
      store_part<1>(to + at, to_bytes(values, values, values, values), 0);
    }
  } else {
    const Byte* from = bytes_of(context, layer.sources[0], first);
    float* to = block_of(context, layer.index, first);
    for (Offset at = 0; at < size; at += kLanes)
      store(to + at, mul_add(load_bytes(from + at), scale, shift));
  }
}

constexpr IntegerKernels kKernels{kTileRows,      kTileVectors,   kGroup,  kInputShift,
                                  convolve_bytes, convolve_tiles, convert};

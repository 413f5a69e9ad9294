// The kernels. Each isa_*.cpp defines Vec and includes this in an unnamed namespace, so that no
// symbol is shared between instruction sets. For the same reason they use no C++ library code.

// clang-format off
#include "engine/kernels/access.h"
#include "engine/kernels/window.h"
#include "engine/kernels/panels.h"
#include "engine/kernels/gemm.h"
#include "engine/kernels/winograd_transforms.h"
#include "engine/kernels/winograd.h"
#include "engine/kernels/depthwise.h"
#include "engine/kernels/rearrange.h"
#include "engine/kernels/reduce.h"
#include "engine/kernels/pointwise.h"
// clang-format on

void run_kernel(const Layer& layer, const Context& context, int first, int count) {
  switch (layer.kernel) {
    case Kernel::gemm: return convolve(layer, context, first, count);
    case Kernel::winograd: return winograd(layer, context, first, count);
    case Kernel::integer: return layer.integers.run(layer, context, first, count);
    case Kernel::depthwise: return per_channel<false>(layer, context, first, count);
    case Kernel::max_pool: return per_channel<true>(layer, context, first, count);
    case Kernel::concat: return concat(layer, context, first, count);
    case Kernel::shuffle: return shuffle(layer, context, first, count);
    case Kernel::bilinear: return bilinear(layer, context, first, count);
    case Kernel::normalize: return normalize(layer, context, first, count);
    case Kernel::block_mean: return block_mean(layer, context, first, count);
    case Kernel::global_mean: return global_mean(layer, context);
    case Kernel::output: return write_output(layer, context, first, count);
  }
}

void run_layer(const Layer& layer, const Context& context, int first, int count) {
  for (const int end = first + count; first < end; first += layer.batch) {
    const int batch = least(layer.batch, end - first);
    run_kernel(layer, context, first, batch);
    for (int step = 0; step < layer.step_count; ++step)
      apply_step(layer.steps[step], layer, context, first, batch);
  }
}

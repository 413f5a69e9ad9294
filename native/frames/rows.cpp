#include "frames/rows.h"

#include <string.h>

#include "engine/isa.h"

namespace gtd::frames {
namespace {

size_t halve_most(const uint8_t*, const uint8_t*, size_t, uint8_t*) { return 0; }
size_t sample_most(const Sampling&, size_t first, uint64_t*) { return first; }

#include "frames/row_loops.h"

}  // namespace

const RowKernels& row_kernels() {
#ifdef GTD_X86
  for (auto* set = engine::supported_instruction_sets(); *set; ++set) {
    if (*set == &engine::kAvx2) return kRowsAvx2;
  }
#endif
  return kKernels;
}

}  // namespace gtd::frames

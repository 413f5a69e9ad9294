#include "frames/rows.h"

#include <string.h>

#include "engine/isa.h"

namespace gtd::frames {
namespace {

size_t keep_every_other(const uint8_t*, size_t, uint8_t*) { return 0; }

#include "frames/row_loops.h"

}  // namespace

const RowKernels& row_kernels() {
#ifdef GTD_X86
  for (auto* set = engine::supported_instruction_sets(); *set; ++set) {
    if (*set == &engine::kAvx2) return kRowsAvx2;
  }
#endif
  static constexpr RowKernels kPortable{halve_row, compare_rows, project_row, spread_row};
  return kPortable;
}

}  // namespace gtd::frames

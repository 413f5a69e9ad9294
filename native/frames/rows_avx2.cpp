#include "engine/kernels/prelude.h"
#include "frames/rows.h"

#ifdef GTD_X86
namespace gtd::frames {
namespace {

// Copies the even pixels, five at a time, and returns how many. It leaves at least the last one.
size_t keep_every_other(const uint8_t* pixels, size_t width, uint8_t* half) {
  const __m128i from_first = _mm_setr_epi8(0, 1, 2, 6, 7, 8, 12, 13, 14, -1, -1, -1, -1, -1, -1, -1);
  const __m128i from_second = _mm_setr_epi8(-1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 3, 4, 8, 9, 10, -1);
  size_t x = 0;
  for (; x + 5 < width; x += 5) {
    const auto* from = reinterpret_cast<const __m128i*>(pixels + 6 * x);
    const __m128i kept = _mm_or_si128(_mm_shuffle_epi8(_mm_loadu_si128(from), from_first),
                                      _mm_shuffle_epi8(_mm_loadu_si128(from + 1), from_second));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(half + 3 * x), kept);
  }
  return x;
}

#include "frames/row_loops.h"

}  // namespace

const RowKernels kRowsAvx2{halve_row, compare_rows, project_row, spread_row};

}  // namespace gtd::frames
#endif

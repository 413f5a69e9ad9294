#include "engine/kernels/prelude.h"
#include "frames/rows.h"

#ifdef GTD_X86
namespace gtd::frames {
namespace {

GTD_INLINE __m128i load_16(const uint8_t* from) { return _mm_loadu_si128(reinterpret_cast<const __m128i*>(from)); }
GTD_INLINE __m256i load_32(const uint64_t* from) { return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from)); }
GTD_INLINE void store_32(uint64_t* to, __m256i a) { _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), a); }

// Sixteen pixels at a time. Returns the bytes that it took of each row, which are never all.
size_t halve_most(const uint8_t* upper, const uint8_t* lower, size_t bytes, uint8_t* half) {
  const __m256i paired = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 3, 1, 4, 2, 5, 6, 9, 7, 10, 8, 11, -1, -1, -1, -1));
  const __m256i closed = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 13, -1, -1, -1, -1));
  const auto across = [&](const uint8_t* row) {
    const __m256i pixels = _mm256_setr_m128i(load_16(row), load_16(row + 24));
    return _mm256_maddubs_epi16(_mm256_shuffle_epi8(pixels, paired), _mm256_set1_epi8(1));
  };
  const auto means = [&](size_t at) {
    return _mm256_mulhrs_epi16(_mm256_add_epi16(across(upper + at), across(lower + at)), _mm256_set1_epi16(1 << 13));
  };
  size_t at = 0;
  for (const uintptr_t to_next = 2 * (lower - upper); at + 56 <= bytes; at += 48, half += 24) {
    // A new frame is seldom in the cache, and the CPU's own prefetching stops at each page.
    GTD_PREFETCH(reinterpret_cast<const void*>(reinterpret_cast<uintptr_t>(upper + at) + to_next));
    GTD_PREFETCH(reinterpret_cast<const void*>(reinterpret_cast<uintptr_t>(lower + at) + to_next));
    const __m256i pixels = _mm256_shuffle_epi8(_mm256_packus_epi16(means(at), means(at + 12)), closed);
    _mm256_storeu2_m128i(reinterpret_cast<__m128i*>(half + 12), reinterpret_cast<__m128i*>(half), pixels);
  }
  return at;
}

size_t sample_most(const Sampling& given, size_t i, uint64_t* sums) {
  const Sampling from = given;  // a copy, which no store can change
  const auto in_each_word = [](long long low, long long high) { return _mm256_setr_epi64x(low, high, low, high); };
  const __m256i paired = in_each_word(0x050204010300, 0x0d0a0c090b08);
  const __m256i of_x = in_each_word(0, 0x0808080808080808), of_y = in_each_word(0x0504050405040504, 0x0d0c0d0c0d0c0d0c);
  const __m256i kept = _mm256_set1_epi32(from.coarse ? 0 : 15), middle = _mm256_set1_epi32(from.coarse ? 8 : 0);
  const __m256i left_bytes = _mm256_set1_epi16(0xff), row_stride = _mm256_set1_epi64x(from.row_stride);
  // Eight bytes are read at each place, and in the row below it.
  const __m256i last = _mm256_setr_epi32(from.width - 3, from.height - 2, from.width - 3, from.height - 2,
                                         from.width - 3, from.height - 2, from.width - 3, from.height - 2);
  for (; i + 4 <= from.count; i += 4) {
    const __m256i places = load_32(from.places + i);
    const __m256i whole = _mm256_sub_epi32(_mm256_srli_epi32(places, 16), _mm256_set1_epi32(1));
    if (_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_or_si256(whole, _mm256_sub_epi32(last, whole))))) break;
    uint64_t offsets[4];
    store_32(offsets, _mm256_add_epi64(_mm256_mul_epi32(whole, _mm256_set1_epi64x(kChannels)),
                                       _mm256_mul_epi32(_mm256_srli_epi64(whole, 32), row_stride)));
    const __m256i parts = _mm256_or_si256(_mm256_and_si256(_mm256_srli_epi32(places, 12), kept), middle);
    const __m256i down = _mm256_shuffle_epi8(parts, of_y), up = _mm256_sub_epi16(_mm256_set1_epi16(16), down);
    // 16 - x and x in turn; the fourth channel is never used.
    const __m256i weights = _mm256_add_epi8(_mm256_xor_si256(_mm256_shuffle_epi8(parts, of_x), left_bytes), _mm256_set1_epi16(17));
    const auto across = [&](const uint8_t* row) {
      long long pairs[4];
      for (int k = 0; k < 4; ++k) memcpy(pairs + k, row + int64_t(offsets[k]), sizeof *pairs);
      const __m256i pixels = _mm256_setr_epi64x(pairs[0], pairs[1], pairs[2], pairs[3]);
      return _mm256_maddubs_epi16(_mm256_shuffle_epi8(pixels, paired), weights);
    };
    const __m256i samples = _mm256_add_epi16(_mm256_mullo_epi16(across(from.pixels), up),
                                             _mm256_mullo_epi16(across(from.pixels + from.row_stride), down));
    store_32(sums + i, _mm256_add_epi16(load_32(sums + i), _mm256_srli_epi16(samples, 6)));
  }
  return i;
}

#include "frames/row_loops.h"

}  // namespace

const RowKernels kRowsAvx2 = kKernels;

}  // namespace gtd::frames
#endif

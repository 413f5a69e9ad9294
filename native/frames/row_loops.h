// Each rows*.cpp defines `halve_most` and `sample_most`, and includes this in an unnamed namespace. The
// loops run over all bytes alike, which any compiler vectorises.

using Row = const uint8_t*;

void halve_row(Row upper, Row lower, size_t bytes, uint8_t* __restrict means, uint8_t* half) {
  const size_t done = halve_most(upper, lower, bytes, half);
  upper += done, lower += done, bytes -= done, half += done / 2;
  const size_t last = bytes - kChannels;
  for (size_t i = 0; i < last; ++i) {
    const int sum = upper[i] + lower[i] + upper[i + kChannels] + lower[i + kChannels] + 2;
    means[i] = static_cast<uint8_t>(static_cast<uint16_t>(sum) >> 2);
  }
  // An odd width ends in a pixel without a partner.
  for (size_t i = last; i < bytes; ++i) means[i] = static_cast<uint8_t>((upper[i] + lower[i] + 1) >> 1);

  const size_t width = (bytes / kChannels + 1) / 2;
  size_t x = 0;
  for (; x + 1 < width; ++x) memcpy(half + 3 * x, means + 6 * x, 4);
  memcpy(half + 3 * x, means + 6 * x, 3);
}

template <class T>
T larger(T a, T b) {
  return a > b ? a : b;
}

uint8_t gap(uint8_t a, uint8_t b) { return static_cast<uint8_t>(larger(a, b) - (a < b ? a : b)); }

void add_rows(Row a0, Row a1, Row a2, Row a3, Row b0, Row b1, Row b2, Row b3, size_t bytes,
              uint8_t* __restrict peaks, int16_t* __restrict sums, int16_t* __restrict totals) {
  for (size_t i = 0; i < bytes; ++i) {
    const uint8_t first = gap(a0[i], b0[i]), second = gap(a1[i], b1[i]);
    const uint8_t third = gap(a2[i], b2[i]), fourth = gap(a3[i], b3[i]);
    const uint8_t peak = larger(larger(first, second), larger(third, fourth));
    peaks[i] = larger(peak, peaks[i]);
    sums[i] = static_cast<int16_t>(a0[i] + a1[i] + a2[i] + a3[i] - b0[i] - b1[i] - b2[i] - b3[i]);
    totals[i] = static_cast<int16_t>(totals[i] + first);  // one row in four is enough to judge noise
  }
}

void add_columns(const int16_t* sums, size_t bytes, int16_t* __restrict cells) {
  for (size_t i = 0; i < bytes; ++i) {
    const auto sum = static_cast<int16_t>(sums[i] + sums[i + 3] + sums[i + 6] + sums[i + 9]);
    cells[i] = larger(cells[i], larger(sum, static_cast<int16_t>(-sum)));
  }
}

void compare_rows(const Row* now, const Row* before, size_t bytes, int16_t* sums, Gaps gaps) {
  add_rows(now[0], now[1], now[2], now[3], before[0], before[1], before[2], before[3], bytes, gaps.peaks, sums,
           gaps.totals);
  add_columns(sums, bytes, gaps.cells);
}

void average_row(const uint64_t* sums, size_t width, int samples, uint8_t* __restrict means, uint8_t* pixels) {
  const uint32_t share = (1u << 21) / samples;
  for (size_t i = 0; i < 4 * width; ++i) {
    uint16_t sum;
    memcpy(&sum, reinterpret_cast<Row>(sums) + 2 * i, sizeof sum);
    means[i] = static_cast<uint8_t>((sum * share + (1 << 22)) >> 23);
  }
  size_t x = 0;
  for (; x + 1 < width; ++x) memcpy(pixels + 3 * x, means + 4 * x, 4);
  memcpy(pixels + 3 * x, means + 4 * x, 3);
}

ToneSums project_row(Row pixels, size_t width, const int* weights, int16_t* __restrict tones) {
  const auto blue = int16_t(weights[0]), green = int16_t(weights[1]), red = int16_t(weights[2]);
  for (size_t x = 0; x < width; ++x)
    tones[x] = static_cast<int16_t>(blue * pixels[3 * x] + green * pixels[3 * x + 1] + red * pixels[3 * x + 2]);
  int64_t sum = 0, squares = 0;
  for (size_t x = 0; x < width; ++x) sum += tones[x], squares += tones[x] * tones[x];
  return {sum, squares};
}

void spread_row(const int16_t* tones, size_t width, int gain, int shift, uint8_t* __restrict pixels) {
  for (size_t x = 0; x < width; ++x) {
    const int level = larger((tones[x] * gain + shift) >> 16, 0);
    pixels[3 * x] = pixels[3 * x + 1] = pixels[3 * x + 2] = static_cast<uint8_t>(level < 255 ? level : 255);
  }
}

constexpr RowKernels kKernels{halve_row, compare_rows, sample_most, average_row, project_row, spread_row};

#include "tracking/patch.h"

#include <cstdlib>

namespace gtd::tracking {
namespace {

// Four times the gray level.
inline int luma(const std::uint8_t* pixel) { return pixel[0] + 2 * pixel[1] + pixel[2]; }

// The four pixels around `at`, which is in 1/65536 px. Near neighbours are interpolated; spaced
// ones are averaged, as a stand-in for all the pixels that a coarse sample covers.
template <bool kClamp, bool kInterpolate>
inline int sample(const Frame& frame, std::int64_t at_x, std::int64_t at_y, int spacing) {
  std::int64_t x0 = at_x >> 16, y0 = at_y >> 16, x1 = x0 + spacing, y1 = y0 + spacing;
  if (kClamp) {
    for (auto* x : {&x0, &x1}) *x = std::clamp<std::int64_t>(*x, 0, frame.width - 1);
    for (auto* y : {&y0, &y1}) *y = std::clamp<std::int64_t>(*y, 0, frame.height - 1);
  }
  const std::uint8_t* upper = frame.pixels + y0 * frame.row_stride;
  const std::uint8_t* lower = frame.pixels + y1 * frame.row_stride;
  const int a = luma(upper + 3 * x0), b = luma(upper + 3 * x1);
  const int c = luma(lower + 3 * x0), d = luma(lower + 3 * x1);
  if (!kInterpolate) return (a + b + c + d) >> 2;
  const int fx = static_cast<int>(at_x >> 8 & 255), fy = static_cast<int>(at_y >> 8 & 255);
  const int top = a * 256 + (b - a) * fx, bottom = c * 256 + (d - c) * fx;
  return (top * 256 + (bottom - top) * fy) >> 16;
}

template <bool kInterpolate>
void sample_row(const Frame& frame, Point start, Point stride, int spacing, int cols,
                std::int16_t* out) {
  const auto fixed = [](float value) { return static_cast<std::int64_t>(value * 65536.0); };
  std::int64_t x = fixed(start.x), y = fixed(start.y);
  const std::int64_t dx = fixed(stride.x), dy = fixed(stride.y);
  const auto inside = [&](int i) {
    const std::int64_t px = (x + i * dx) >> 16, py = (y + i * dy) >> 16;
    return px >= 0 && py >= 0 && px + spacing < frame.width && py + spacing < frame.height;
  };
  if (!inside(0) || !inside(cols - 1)) {
    for (int i = 0; i < cols; ++i, x += dx, y += dy) {
      out[i] = static_cast<std::int16_t>(sample<true, kInterpolate>(frame, x, y, spacing));
    }
    return;
  }
  for (int i = 0; i < cols; ++i, x += dx, y += dy) {
    out[i] = static_cast<std::int16_t>(sample<false, kInterpolate>(frame, x, y, spacing));
  }
}

// Upright text at full size, the usual case on a screen, needs no resampling.
void copy_row(const Frame& frame, Point start, int cols, std::int16_t* out) {
  const int x = static_cast<int>(start.x);
  const int y = std::clamp(static_cast<int>(start.y), 0, frame.height - 1);
  const std::uint8_t* row = frame.pixels + y * frame.row_stride;
  const int first = std::clamp(-x, 0, cols), last = std::clamp(frame.width - x, first, cols);
  std::fill(out, out + first, static_cast<std::int16_t>(luma(row)));
  for (int i = first; i < last; ++i) out[i] = static_cast<std::int16_t>(luma(row + 3 * (x + i)));
  std::fill(out + last, out + cols, static_cast<std::int16_t>(luma(row + 3 * (frame.width - 1))));
}

}  // namespace

Patch::Patch(const Frame& frame, const Pose& wanted) : pose(wanted) {
  const auto samples_in = [&](float size) { return static_cast<int>(size / pose.step + 0.5f); };
  cols = std::max(samples_in(pose.length), 1) + 2 * kMarginX;
  rows = std::clamp(samples_in(pose.thickness), 1, kMaxCoreRows) + 2 * kMarginY;
  origin = pose.centre - Point{0.5f, 0.5f};
  origin = in_frame(Point{static_cast<float>(1 - cols), static_cast<float>(1 - rows)} * 0.5f);
  origin = {std::floor(origin.x + 0.5f), std::floor(origin.y + 0.5f)};

  const bool coarse = pose.step >= 1.75f;
  const int spacing = coarse ? static_cast<int>(pose.step / 2 + 0.5f) : 1;
  const float to_first_tap = coarse ? (1 - static_cast<float>(spacing)) / 2 : 0;
  const Point stride = pose.direction * pose.step;
  samples.resize(static_cast<std::size_t>(cols) * rows);
  for (int y = 0; y < rows; ++y) {
    const Point start = in_frame({0, static_cast<float>(y)}) + Point{to_first_tap, to_first_tap};
    std::int16_t* out = &samples[static_cast<std::size_t>(y) * cols];
    if (stride.x == 1 && stride.y == 0) {
      copy_row(frame, start, cols, out);
    } else if (coarse) {
      sample_row<false>(frame, start, stride, spacing, cols, out);
    } else {
      sample_row<true>(frame, start, stride, spacing, cols, out);
    }
  }

  // A 3x3 binomial blur tames noise, and makes a shift by part of a sample nearly linear.
  std::vector<std::int16_t> sums(samples.size());
  for (int y = 0; y < rows; ++y) {
    const std::int16_t *above = row(std::max(y - 1, 0)), *below = row(std::min(y + 1, rows - 1));
    const std::int16_t* here = row(y);
    std::int16_t* out = &sums[static_cast<std::size_t>(y) * cols];
    for (int x = 0; x < cols; ++x) out[x] = static_cast<std::int16_t>(above[x] + 2 * here[x] + below[x]);
  }
  for (int y = 0; y < rows; ++y) {
    const std::int16_t* in = &sums[static_cast<std::size_t>(y) * cols];
    std::int16_t* out = &samples[static_cast<std::size_t>(y) * cols];
    for (int x = 1; x < cols - 1; ++x) {
      out[x] = static_cast<std::int16_t>(in[x - 1] + 2 * in[x] + in[x + 1]) >> 5;
    }
    out[0] = out[1];
    out[cols - 1] = out[cols - 2];
  }
}

int Patch::contrast() const {
  std::int16_t low = INT16_MAX, high = 0;
  for (int y = kMarginY; y < rows - kMarginY; ++y) {
    const std::int16_t* here = row(y);
    for (int x = kMarginX; x < cols - kMarginX; ++x) {
      low = std::min(low, here[x]);
      high = std::max(high, here[x]);
    }
  }
  return high - low;
}

Signature Patch::signature() const {
  const int length = cols - 2 * kMarginX;
  std::vector<std::uint16_t> edges(length, 0);
  for (int y = kMarginY; y < rows - kMarginY; ++y) {
    const std::int16_t *here = row(y) + kMarginX, *below = row(y + 1) + kMarginX;
    for (int x = 0; x < length; ++x) edges[x] += static_cast<std::uint16_t>(std::abs(below[x] - here[x]));
  }
  Signature signature{};
  std::array<float, std::tuple_size_v<Signature>> bins{};
  float total = 1;
  for (int bin = 0; bin < count(bins); ++bin) {
    const int first = bin * length / count(bins), last = (bin + 1) * length / count(bins);
    int sum = edges[first];
    for (int x = first + 1; x < last; ++x) sum += edges[x];
    total += bins[bin] = static_cast<float>(sum) / static_cast<float>(std::max(last - first, 1));
  }
  for (int bin = 0; bin < count(bins); ++bin) {
    signature[bin] = static_cast<std::uint8_t>(std::min(bins[bin] / total * 2560, 255.0f));
  }
  return signature;
}

}  // namespace gtd::tracking

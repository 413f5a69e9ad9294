#include "tracking/patch.h"

#include <cstdlib>

namespace gtd::tracking {
namespace {

// Four times the gray level.
struct Gray {
  Tint tint;
  int operator()(const std::uint8_t* pixel) const { return tint[0] * pixel[0] + tint[1] * pixel[1] + tint[2] * pixel[2]; }
};

// A sample is made of kTaps x kTaps pixels, `spacing` apart. At a fine step they are the four
// neighbours, interpolated. At a coarse one they are averaged, in place of all that it covers.
template <int kTaps, bool kInterpolate>
void sample_row(const Frame& frame, Gray luma, Point start, Point stride, int spacing, int cols,
                std::int16_t* out) {
  const int span = (kTaps - 1) * spacing;
  const float to_first_tap = kInterpolate ? 0 : (1 - static_cast<float>(span)) / 2;
  const auto fixed = [](float value) { return static_cast<std::int64_t>(value * 65536.0); };
  std::int64_t x = fixed(start.x + to_first_tap), y = fixed(start.y + to_first_tap);
  const std::int64_t dx = fixed(stride.x), dy = fixed(stride.y);
  const auto combine = [&](auto tap) {
    if constexpr (kInterpolate) {
      const int fx = static_cast<int>(x >> 8 & 255), fy = static_cast<int>(y >> 8 & 255);
      const int top = tap(0, 0) * (256 - fx) + tap(1, 0) * fx;
      const int bottom = tap(0, 1) * (256 - fx) + tap(1, 1) * fx;
      return (top * (256 - fy) + bottom * fy) >> 16;
    } else {
      int sum = 0;
      for (int j = 0; j < kTaps; ++j) {
        for (int i = 0; i < kTaps; ++i) sum += tap(i * spacing, j * spacing);
      }
      return sum / (kTaps * kTaps);
    }
  };
  for (int col = 0; col < cols; ++col, x += dx, y += dy) {
    const std::int64_t left = x >> 16, top = y >> 16;
    int value;
    if (left >= 0 && top >= 0 && left + span < frame.width && top + span < frame.height) {
      const std::uint8_t* corner = frame.pixels + top * frame.row_stride + 3 * left;
      value = combine([&](int i, int j) { return luma(corner + j * frame.row_stride + 3 * i); });
    } else {
      value = combine([&](int i, int j) {
        return luma(frame.pixels +
                    std::clamp<std::int64_t>(top + j, 0, frame.height - 1) * frame.row_stride +
                    3 * std::clamp<std::int64_t>(left + i, 0, frame.width - 1));
      });
    }
    out[col] = static_cast<std::int16_t>(value);
  }
}

// Upright text at full size, the usual case on a screen, needs no resampling.
void copy_row(const Frame& frame, Gray luma, Point start, int cols, std::int16_t* out) {
  const int x = static_cast<int>(start.x);
  const int y = std::clamp(static_cast<int>(start.y), 0, frame.height - 1);
  const std::uint8_t* row = frame.pixels + y * frame.row_stride;
  const int first = std::clamp(-x, 0, cols), last = std::clamp(frame.width - x, first, cols);
  std::fill(out, out + first, static_cast<std::int16_t>(luma(row)));
  static const auto project = frames::row_kernels().project;
  if (first < last) project(row + 3 * (x + first), last - first, luma.tint.data(), out + first);
  std::fill(out + last, out + cols, static_cast<std::int16_t>(luma(row + 3 * (frame.width - 1))));
}

// Upright text at another fine step is interpolated down first, in whole rows.
void interpolate_row(const Frame& frame, Gray luma, Point start, float step, int cols, std::int16_t* out) {
  const float left = std::floor(start.x), top = std::floor(start.y);
  const int width = static_cast<int>(step * static_cast<float>(cols)) + 3, down = static_cast<int>((start.y - top) * 16);
  std::vector<std::int16_t> rows(2 * static_cast<std::size_t>(width));
  std::int16_t *upper = rows.data(), *lower = upper + width;
  copy_row(frame, luma, {left, top}, width, upper), copy_row(frame, luma, {left, top + 1}, width, lower);
  for (int i = 0; i < width; ++i) upper[i] = static_cast<std::int16_t>(upper[i] * (16 - down) + lower[i] * down);
  const auto stride = static_cast<std::int64_t>(step * 65536.0);
  auto x = static_cast<std::int64_t>((start.x - left) * 65536.0);
  for (int col = 0; col < cols; ++col, x += stride) {
    const std::int16_t* pair = upper + (x >> 16);
    out[col] = static_cast<std::int16_t>(((pair[0] << 8) + (pair[1] - pair[0]) * static_cast<int>(x >> 8 & 255)) >> 12);
  }
}

}  // namespace

Tint clearest_tint(const Frame& frame, const Pose& pose) {
  constexpr int kProbes = 96;
  constexpr Tint kTints[] = {kLuma, {4, 0, 0}, {0, 4, 0}, {0, 0, 4}};
  float sums[4] = {}, squares[4] = {};
  for (int i = 0; i < kProbes; ++i) {
    const Point at = pose.centre + pose.direction * (pose.length * ((static_cast<float>(i) + 0.5f) / kProbes - 0.5f)) +
                     turned_clockwise(pose.direction) * (pose.thickness * 0.1f * static_cast<float>(i % 5 - 2));
    const std::uint8_t* pixel = frame.at(std::clamp(static_cast<int>(at.x), 0, frame.width - 1),
                                         std::clamp(static_cast<int>(at.y), 0, frame.height - 1));
    for (int k = 0; k < 4; ++k) {
      const auto gray = static_cast<float>(Gray{kTints[k]}(pixel));
      sums[k] += gray, squares[k] += gray * gray;
    }
  }
  float spreads[4];
  for (int k = 0; k < 4; ++k) spreads[k] = (squares[k] - sums[k] * sums[k] / kProbes) * (k ? 1 : 6);
  return kTints[std::max_element(spreads, spreads + 4) - spreads];
}

Patch::Patch(const Frame& frame, const Pose& wanted) : pose(wanted) {
  const auto samples_in = [&](float size) { return static_cast<int>(size / pose.step + 0.5f); };
  cols = std::max(samples_in(pose.length), 1) + 2 * kMarginX;
  rows = std::clamp(samples_in(pose.thickness), 1, kMaxCoreRows) + 2 * kMarginY;
  origin = pose.centre - Point{0.5f, 0.5f};
  origin = in_frame(Point{static_cast<float>(1 - cols), static_cast<float>(1 - rows)} * 0.5f);
  // Samples one pixel apart sit on pixels, and those two apart between four.
  const float phase = pose.step == 2 ? 0.5f : 0;
  origin = {std::floor(origin.x + 0.5f - phase) + phase,
            std::floor(origin.y + 0.5f - phase) + phase};

  const auto row_at = [&](float y) { return (y - origin.y) / pose.step; };
  const bool upright = pose.direction.x == 1;
  top = upright ? std::max(static_cast<int>(std::ceil(row_at(pose.view.low))) + 1, 0) : 0;
  bottom = upright ? std::min(static_cast<int>(row_at(pose.view.high - 1)), rows) : rows;

  const Point stride = pose.direction * pose.step;
  samples.resize(static_cast<std::size_t>(cols) * rows);
  for (int y = 0; y < rows; ++y) {
    const Point start = in_frame({0, static_cast<float>(y)});
    std::int16_t* out = &samples[static_cast<std::size_t>(y) * cols];
    if (stride.x == 1 && stride.y == 0) {
      copy_row(frame, {pose.tint}, start, cols, out);
    } else if (upright && pose.step < 2.5f) {
      interpolate_row(frame, {pose.tint}, start, pose.step, cols, out);
    } else if (pose.step < 2.5f) {
      sample_row<2, true>(frame, {pose.tint}, start, stride, 1, cols, out);
    } else {
      sample_row<3, false>(frame, {pose.tint}, start, stride, static_cast<int>(pose.step / 3 + 0.5f), cols, out);
    }
  }

  // A 3x3 binomial blur tames noise, and makes a shift by part of a sample nearly linear.
  std::vector<std::int16_t> sums(samples.size());
  for (int y = 0; y < rows; ++y) {
    const std::int16_t *above = row(std::max(y - 1, 0)), *below = row(std::min(y + 1, rows - 1));
    const std::int16_t* here = row(y);
    std::int16_t* out = &sums[static_cast<std::size_t>(y) * cols];
    for (int x = 0; x < cols; ++x)
      out[x] = static_cast<std::int16_t>(above[x] + 2 * here[x] + below[x]);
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
    for (int x = 0; x < length; ++x)
      edges[x] += static_cast<std::uint16_t>(std::abs(below[x] - here[x]));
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

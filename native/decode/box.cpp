#include <algorithm>
#include <cmath>
#include <limits>

#include "decode/outline.h"

// GCC would unroll so short a loop first, and then not vectorise it.
#if defined(__GNUC__) && !defined(__clang__)
#define GTD_VECTORISED _Pragma("GCC unroll 1")
#else
#define GTD_VECTORISED
#endif

namespace gtd::decode {
namespace {

constexpr float kPi = 3.14159265f;
constexpr float kLowest = std::numeric_limits<float>::lowest();

Point unit(float angle) { return {std::cos(angle), std::sin(angle)}; }

float span(const Kernel& kernel, Point direction) {
  float forwards = kLowest, backwards = kLowest;
  for (const Sample& sample : kernel) {
    forwards = std::max(forwards, dot(sample.at, direction));
    backwards = std::max(backwards, -dot(sample.at, direction));
  }
  return forwards + backwards + 1;
}

// A squat kernel has no main axis: take the tightest box, and an upright one when in doubt.
float tightest_angle(const Kernel& kernel) {
  auto area = [&](float angle) { return span(kernel, unit(angle)) * span(kernel, turned_clockwise(unit(angle))); };
  const float doubt = 0.05f + 1.5f / std::sqrt(static_cast<float>(kernel.size()));
  float best = 0, least = (1 - doubt) * area(0);
  for (int step = -8; step <= 9; ++step) {
    const float angle = step * kPi / 36, candidate = area(angle);
    if (candidate < least) best = angle, least = candidate;
  }
  return best;
}

// The angle of the box's more level side, within 45 degrees of the x axis.
float box_angle(const Kernel& kernel) {
  double x = 0, y = 0, xx = 0, xy = 0, yy = 0;
  for (const Sample& sample : kernel) {
    const double sx = sample.at.x, sy = sample.at.y;
    x += sx, y += sy, xx += sx * sx, xy += sx * sy, yy += sy * sy;
  }
  const double count = static_cast<double>(kernel.size());
  xx -= x * x / count, xy -= x * y / count, yy -= y * y / count;
  const double spread = std::hypot(xx - yy, 2 * xy);
  if (spread <= 0.65 * (xx + yy)) return tightest_angle(kernel);  // under about 2.2 : 1

  const double angle = std::remainder(std::atan2(2 * xy, xx - yy) / 2, kPi / 2);
  const double length = std::sqrt(6 * (xx + yy + spread) / count);
  // So small a rise from end to end comes from the grid, or from ascenders and descenders.
  return std::abs(angle) * length < std::max(1.0, 0.35 * count / length) ? 0.f : static_cast<float>(angle);
}

// Each sample says that the text goes on for `depth` in every direction. Those nearest to a side
// agree on where it is; averaging them, rather than taking the furthest, cancels their noise.
// Several directions at once take no longer than one.
template <std::size_t N>
std::array<float, N> reaches(const Kernel& kernel, const std::array<Point, N>& directions, float tolerance) {
  float xs[N], ys[N], shortfall[N]{};
  int count[N]{};
  std::array<float, N> furthest;
  for (std::size_t i = 0; i < N; ++i) xs[i] = directions[i].x, ys[i] = directions[i].y, furthest[i] = kLowest;
  for (const Sample sample : kernel) {
    GTD_VECTORISED
    for (std::size_t i = 0; i < N; ++i) {
      const float end = sample.at.x * xs[i] + sample.at.y * ys[i] + sample.depth;
      furthest[i] = furthest[i] > end ? furthest[i] : end;
    }
  }
  for (const Sample sample : kernel) {
    GTD_VECTORISED
    for (std::size_t i = 0; i < N; ++i) {
      const float gap = furthest[i] - (sample.at.x * xs[i] + sample.at.y * ys[i] + sample.depth);
      const bool agrees = gap <= tolerance;
      shortfall[i] += agrees ? gap : 0;
      count[i] += agrees;
    }
  }
  for (std::size_t i = 0; i < N; ++i) furthest[i] -= shortfall[i] / float(std::max(count[i], 1));
  return furthest;
}

}  // namespace

float reach(const Kernel& kernel, Point direction, float tolerance) {
  return reaches<1>(kernel, {direction}, tolerance)[0];
}

FittedBox fit_box(const Kernel& kernel) {
  float deepest = 0;
  for (const Sample& sample : kernel) deepest = std::max(deepest, sample.depth);
  const float tolerance = 0.2f * deepest;
  const Point right = unit(box_angle(kernel)), down = turned_clockwise(right);
  const auto sides = reaches<4>(kernel, {right * -1, right, down * -1, down}, tolerance);
  const float x0 = -sides[0], x1 = sides[1], y0 = -sides[2], y1 = sides[3];
  return {{right * x0 + down * y0, right * x1 + down * y0, right * x1 + down * y1, right * x0 + down * y1},
          std::min(x1 - x0, y1 - y0) < 1.25f * (2 * deepest + 1)};
}

}  // namespace gtd::decode

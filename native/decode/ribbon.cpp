#include <algorithm>
#include <cmath>
#include <utility>

#include "decode/outline.h"

namespace gtd::decode {
namespace {

constexpr int kMostSlices = 24;

// Steps from `origin` to each sample, walking inside the kernel, which is in raster order.
std::vector<int> steps_from(const Kernel& kernel, size_t origin) {
  auto before = [](const Sample& sample, Point at) {
    return std::pair(sample.at.y, sample.at.x) < std::pair(at.y, at.x);
  };
  std::vector<int> steps(kernel.size(), -1);
  std::vector<size_t> queue{origin};
  steps[origin] = 0;
  for (size_t head = 0; head < queue.size(); ++head) {
    const Point at = kernel[queue[head]].at;
    const int next = steps[queue[head]] + 1;
    // Diagonal moves on every other step make the front an octagon, which is round enough.
    for (const float dy : {-1.f, 0.f, 1.f}) {
      const float dx = dy == 0 || next % 2 ? 1.f : 0.f;
      auto it = std::lower_bound(kernel.begin(), kernel.end(), at + Point{-dx, dy}, before);
      for (; it != kernel.end() && it->at.y == at.y + dy && it->at.x <= at.x + dx; ++it) {
        const auto index = static_cast<size_t>(it - kernel.begin());
        if (steps[index] < 0) steps[index] = next, queue.push_back(index);
      }
    }
  }
  return steps;
}

size_t furthest(const std::vector<int>& steps) {
  return static_cast<size_t>(std::max_element(steps.begin(), steps.end()) - steps.begin());
}

// Cuts the kernel into pieces along its own course, so that a full arc works as well as a wave.
std::vector<Kernel> slice(const Kernel& kernel, float thickness) {
  const std::vector<int> steps = steps_from(kernel, furthest(steps_from(kernel, 0)));
  const int length = steps[furthest(steps)] + 1;
  if (length < 1.5f * thickness || length < 6) return {};
  const int count = std::clamp(static_cast<int>(length / (0.8f * thickness)), 3, std::min(kMostSlices, length));
  std::vector<Kernel> slices(count);
  for (size_t i = 0; i < kernel.size(); ++i) slices[steps[i] * count / length].push_back(kernel[i]);
  return slices;
}

Point centre(const Kernel& kernel) {
  Point sum{0, 0};
  for (const Sample& sample : kernel) sum = sum + sample.at;
  return sum * (1.f / static_cast<float>(kernel.size()));
}

}  // namespace

std::vector<Point> fit_ribbon(const Kernel& kernel) {
  float deepest = 0;
  for (const Sample& sample : kernel) deepest = std::max(deepest, sample.depth);
  std::vector<Kernel> slices = slice(kernel, 2 * deepest);
  if (slices.empty()) return {};
  const Point course = centre(slices.back()) - centre(slices.front());
  const Point axis = course * (1 / std::max(norm(course), 1e-6f));
  if (dot(readable(axis), axis) < 0) std::reverse(slices.begin(), slices.end());

  const size_t count = slices.size();
  std::vector<Point> centres, ribbon(2 * count);
  for (const Kernel& piece : slices) centres.push_back(centre(piece));
  const float tolerance = 0.2f * deepest;
  for (size_t i = 0; i < count; ++i) {
    const Point chord = centres[std::min(i + 1, count - 1)] - centres[i ? i - 1 : 0];
    if (norm(chord) < 0.5f) return {};  // a ring or a blot has no course
    const Point forwards = chord * (1 / norm(chord)), down = turned_clockwise(forwards);
    float along = dot(centres[i], forwards);
    if (i == 0) along = -reach(slices[i], forwards * -1, tolerance);
    if (i == count - 1) along = reach(slices[i], forwards, tolerance);
    ribbon[i] = forwards * along - down * reach(slices[i], down * -1, tolerance);
    ribbon[2 * count - 1 - i] = forwards * along + down * reach(slices[i], down, tolerance);
  }
  return ribbon;
}

}  // namespace gtd::decode

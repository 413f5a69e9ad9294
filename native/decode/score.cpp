#include <algorithm>
#include <cmath>

#include "decode/outline.h"

namespace gtd::decode {
namespace {

constexpr float kShrink = 0.3f;  // of the thickness, on each side, as in the training targets
constexpr float kEnough = 0.8f;  // of the kernel that the box should have

float mean_from(const Kernel& kernel, float least) {
  double total = 0, count = 0;
  for (const Sample& sample : kernel) {
    if (sample.score >= least) total += sample.score, ++count;
  }
  return static_cast<float>(total / count);
}

}  // namespace

float core_score(const Kernel& kernel) { return mean_from(kernel, mean_from(kernel, 0) - 1e-3f); }

float completeness(const Kernel& kernel, const FittedBox& box) {
  const Point top = box.corners[1] - box.corners[0], side = box.corners[3] - box.corners[0];
  const float width = norm(top), height = norm(side);
  const float rim = 2 * kShrink * std::min(width, height);
  const float filled = static_cast<float>(kernel.size()) / ((width - rim) * (height - rim));
  return std::sqrt(std::min(filled / kEnough, 1.f));
}

}  // namespace gtd::decode

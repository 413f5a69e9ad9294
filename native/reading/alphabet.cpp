#include "reading/alphabet.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace gtd::reading {
namespace {

constexpr int kMostFeatures = 1024;
constexpr float kLargestFeature = 8191;  // as an integer; so the sums fit 32 bits
constexpr float kNegligible = 9;         // nats below the best

}  // namespace

Alphabet::Alphabet(const std::vector<int>& group_sizes, const std::vector<std::int8_t>& vectors,
                   std::vector<float> scales, std::vector<float> biases)
    : vectors_(vectors.begin(), vectors.end()), scales_(std::move(scales)), biases_(std::move(biases)) {
  const std::size_t size = scales_.size();
  for (const int members : group_sizes) {
    // Only the blank is without a character.
    if (members < (starts_.size() > 1) || std::size_t(starts_.back()) + members > size)
      throw std::invalid_argument("a group is empty, or lies beyond the characters");
    starts_.push_back(starts_.back() + members);
  }
  features_ = size ? int(std::min<std::size_t>(vectors_.size() / size, kMostFeatures)) : 0;
  if (biases_.size() != size || vectors_.size() != size * features_)
    throw std::invalid_argument("each character needs a bias and a vector of at most 1024 numbers");
}

Alphabet::Choice Alphabet::choose(int group, const float* features, int step) const {
  const int first = starts_[group], last = starts_[group + 1];
  if (last - first == 1) return {first, 1};
  float largest = 1e-6f;
  for (int i = 0; i < features_; ++i) largest = std::max(largest, std::abs(features[i * step]));
  std::int16_t rounded[kMostFeatures];
  for (int i = 0; i < features_; ++i) {
    const float value = features[i * step] * (kLargestFeature / largest);
    rounded[i] = std::int16_t(std::isfinite(value) ? value : 0);
  }
  Choice best{first, 0};
  float peak = -HUGE_VALF, sum = 0;
  for (int character = first; character < last; ++character) {
    const std::int16_t* vector = vectors_.data() + std::size_t(character) * features_;
    std::int32_t product = 0;
    for (int i = 0; i < features_; ++i) product += vector[i] * rounded[i];
    const float logit = float(product) * (largest / kLargestFeature) * scales_[character] + biases_[character];
    if (logit > peak) {
      sum = sum * std::exp(peak - logit) + 1;
      peak = logit, best.character = character;
    } else if (logit > peak - kNegligible) {
      sum += std::exp(logit - peak);
    }
  }
  best.chance = sum >= 1 ? 1 / sum : 0;
  return best;
}

}  // namespace gtd::reading

#include "reading/alphabet.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>

namespace gtd::reading {
namespace {

constexpr int kMostFeatures = 1024;
constexpr float kLargestFeature = 8191;  // as an integer; so the sums fit 32 bits
constexpr float kNegligible = 9;         // nats below the best

// At least 1e-6, and not finite if any value is not. Sizes compare as their bits do, which compilers vectorise.
float largest_size(const float* values, int count) {
  float largest = 1e-6f;
  std::int32_t most, bits;
  std::memcpy(&most, &largest, sizeof most);
  for (int i = 0; i < count; ++i) {
    std::memcpy(&bits, values + i, sizeof bits);
    most = std::max(most, bits & 0x7fffffff);
  }
  std::memcpy(&largest, &most, sizeof largest);
  return largest;
}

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

// Several at once, since a large group's vectors take longer to fetch than to multiply.
template <int kCount>
void Alphabet::choose_together(int group, const float* const* features, int step, Choice* choices) const {
  std::int16_t rounded[kCount][kMostFeatures];
  float units[kCount], peaks[kCount], sums[kCount] = {};
  for (int k = 0; k < kCount; ++k) {
    float values[kMostFeatures];
    for (int i = 0; i < features_; ++i) values[i] = features[k][i * step];
    const float largest = largest_size(values, features_);
    if (std::isfinite(largest))
      for (int i = 0; i < features_; ++i) rounded[k][i] = std::int16_t(values[i] * (kLargestFeature / largest));
    else
      std::fill_n(rounded[k], features_, 0);
    units[k] = largest / kLargestFeature, peaks[k] = -HUGE_VALF, choices[k].character = starts_[group];
  }
  for (int character = starts_[group]; character < starts_[group + 1]; ++character) {
    const std::int16_t* vector = vectors_.data() + std::size_t(character) * features_;
    std::int32_t products[kCount] = {};
    for (int i = 0; i < features_; ++i)
      for (int k = 0; k < kCount; ++k) products[k] += vector[i] * rounded[k][i];
    for (int k = 0; k < kCount; ++k) {
      const float logit = float(products[k]) * units[k] * scales_[character] + biases_[character];
      if (!(logit > peaks[k] - kNegligible)) continue;
      if (logit > peaks[k]) {
        sums[k] = sums[k] * std::exp(peaks[k] - logit) + 1;
        peaks[k] = logit, choices[k].character = character;
      } else {
        sums[k] += std::exp(logit - peaks[k]);
      }
    }
  }
  for (int k = 0; k < kCount; ++k) choices[k].chance = sums[k] >= 1 ? 1 / sums[k] : 0;
}

void Alphabet::choose(int group, const float* const* features, int step, int count, Choice* choices) const {
  if (starts_[group + 1] - starts_[group] == 1) return (void)std::fill_n(choices, count, Choice{starts_[group], 1});
  int done = 0;
  for (; done + 4 <= count; done += 4) choose_together<4>(group, features + done, step, choices + done);
  for (; done + 2 <= count; done += 2) choose_together<2>(group, features + done, step, choices + done);
  if (done < count) choose_together<1>(group, features + done, step, choices + done);
}

}  // namespace gtd::reading

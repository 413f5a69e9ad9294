// Tells the characters of one group apart, only where that group was seen.
#pragma once

#include <cstdint>
#include <vector>

namespace gtd::reading {

class Alphabet {
 public:
  struct Choice {
    int character;
    float chance;
  };

  // Characters stand group after group. A character's logit is scale * (vector . features) + bias.
  // Throws std::invalid_argument if the sizes do not fit.
  Alphabet(const std::vector<int>& group_sizes, const std::vector<std::int8_t>& vectors, std::vector<float> scales,
           std::vector<float> biases);

  int groups() const { return int(starts_.size()) - 1; }
  int features() const { return features_; }
  int first_of(int group) const { return starts_[group]; }
  // For `count` sightings of one group. Each one's features are `step` floats apart.
  void choose(int group, const float* const* features, int step, int count, Choice* choices) const;

 private:
  template <int kCount>
  void choose_together(int group, const float* const* features, int step, Choice* choices) const;

  std::vector<int> starts_{0};
  std::vector<std::int16_t> vectors_;  // which every CPU multiplies in pairs
  std::vector<float> scales_, biases_;
  int features_ = 0;
};

}  // namespace gtd::reading

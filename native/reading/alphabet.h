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
  // The features are `step` floats apart.
  Choice choose(int group, const float* features, int step) const;

 private:
  std::vector<int> starts_{0};
  std::vector<std::int16_t> vectors_;  // which every CPU multiplies in pairs
  std::vector<float> scales_, biases_;
  int features_ = 0;
};

}  // namespace gtd::reading

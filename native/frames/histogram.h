// Quantiles of bytes, which need no sorting.
#pragma once

#include <array>
#include <cstdint>

namespace gtd::frames {

struct Histogram {
  void add(std::uint8_t value) { ++counts[value], ++total; }
  // The value with that share, under 1, of all below it. Something must have been added.
  std::uint8_t quantile(float share) const {
    std::uint8_t value = 0;
    for (int below = static_cast<int>(share * static_cast<float>(total)); (below -= counts[value]) >= 0;) ++value;
    return value;
  }

  std::array<int, 256> counts{};
  int total = 0;
};

}  // namespace gtd::frames

#include "frames/resize.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>
#include <vector>

namespace gtd::frames {
namespace {

constexpr int kOne = 1 << 11;

// The two neighbours of a new sample, and the weight of the second.
struct Blend {
  int first, second;
  int16_t weight;
};

Blend blend_at(int index, int from, int to) {
  const double position = std::clamp((index + 0.5) * from / to - 0.5, 0.0, from - 1.0);
  const int first = static_cast<int>(position);
  return {first, std::min(first + 1, from - 1), static_cast<int16_t>(std::lround((position - first) * kOne))};
}

// Gives a row its new width, with seven bits of fraction. Gathering the neighbours first leaves
// arithmetic that runs over all bytes alike, which any compiler vectorises.
class RowResizer {
 public:
  RowResizer(int from, int to)
      : from_(from), bytes_(static_cast<size_t>(to) * kChannels), left_(bytes_ + 1), right_(bytes_ + 1) {
    for (int x = 0; x < to; ++x) {
      const Blend blend = blend_at(x, from, to);
      offsets_.push_back(static_cast<uint32_t>(blend.first) * kChannels);
      weights_.insert(weights_.end(), kChannels, blend.weight);
      if (blend.first + 2 < from) inner_ = offsets_.size();
    }
  }

  void operator()(const uint8_t* row, int16_t* __restrict out) {
    if (bytes_ == static_cast<size_t>(from_) * kChannels) {
      for (size_t i = 0; i < bytes_; ++i) out[i] = static_cast<int16_t>(row[i] << 7);
      return;
    }
    uint8_t *__restrict left = left_.data(), *__restrict right = right_.data();
    const uint32_t* offsets = offsets_.data();
    const uint32_t last = static_cast<uint32_t>(from_ - 1) * kChannels;
    const size_t inner = inner_, bytes = bytes_;
    for (size_t x = 0; x < inner; ++x) {
      const uint8_t* pair = row + offsets[x];
      std::memcpy(left + 3 * x, pair, 4);
      std::memcpy(right + 3 * x, pair + kChannels, 4);
    }
    for (size_t x = inner; x < offsets_.size(); ++x) {
      std::memcpy(left + 3 * x, row + offsets[x], 3);
      std::memcpy(right + 3 * x, row + std::min(offsets[x] + kChannels, last), 3);
    }
    const int16_t* weights = weights_.data();
    for (size_t i = 0; i < bytes; ++i) {
      out[i] = static_cast<int16_t>((left[i] * static_cast<int16_t>(kOne - weights[i]) + right[i] * weights[i]) >> 4);
    }
  }

 private:
  const int from_;
  const size_t bytes_;
  size_t inner_ = 0;  // new pixels whose neighbours can be read four bytes at a time
  std::vector<uint8_t> left_, right_;
  std::vector<uint32_t> offsets_;
  std::vector<int16_t> weights_;
};

struct Row {
  std::vector<int16_t> values;
  int source = -1;
};

void blend_rows(const int16_t* upper, const int16_t* lower, int16_t weight, size_t bytes, uint8_t* __restrict out) {
  const auto rest = static_cast<int16_t>(kOne - weight);
  for (size_t i = 0; i < bytes; ++i) {
    const auto a = static_cast<int16_t>((upper[i] * rest) >> 16), b = static_cast<int16_t>((lower[i] * weight) >> 16);
    out[i] = static_cast<uint8_t>(static_cast<int16_t>(a + b + 2) >> 2);
  }
}

}  // namespace

void resize(const Image& image, const Canvas& resized) {
  const size_t bytes = resized.row_bytes();
  RowResizer resize_row(image.width, resized.width);
  Row upper{std::vector<int16_t>(bytes)}, lower = upper;
  auto fill = [&](Row& row, int source) {
    if (row.source != source) resize_row(image.row(source), row.values.data());
    row.source = source;
  };
  for (int y = 0; y < resized.height; ++y) {
    const Blend blend = blend_at(y, image.height, resized.height);
    if (lower.source == blend.first) std::swap(upper, lower);
    fill(upper, blend.first);
    fill(lower, blend.second);
    blend_rows(upper.values.data(), lower.values.data(), blend.weight, bytes, resized.row(y));
  }
}

}  // namespace gtd::frames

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
// 16-bit arithmetic that runs over all bytes alike, which any compiler vectorises.
class RowResizer {
 public:
  RowResizer(int from, int to)
      : padded_(static_cast<size_t>(from) * kChannels + kChunk),
        base_(static_cast<size_t>(to) * kChannels + kChunk),
        other_(base_.size()) {
    for (int x = 0; x < to; ++x) {
      Blend blend = blend_at(x, from, to);
      // With the nearer neighbour first, the other's weight fits a 16-bit fraction.
      if (blend.weight > kOne / 2) blend = {blend.second, blend.first, static_cast<int16_t>(kOne - blend.weight)};
      weights_.insert(weights_.end(), kChannels, static_cast<int16_t>(std::min(blend.weight << 5, 32767)));
      const Copy copy{size_t(x) * kChannels, size_t(blend.first) * kChannels, size_t(blend.second) * kChannels};
      if (copies_.empty() || !copies_.back().includes(copy)) copies_.push_back(copy);
    }
  }

  void operator()(const uint8_t* row, int16_t* __restrict out) {
    const uint8_t* from = padded_.data();
    uint8_t *__restrict base = base_.data(), *__restrict other = other_.data();
    std::memcpy(padded_.data(), row, padded_.size() - kChunk);
    for (const Copy& copy : copies_) {
      std::memcpy(base + copy.to, from + copy.base, kChunk);
      std::memcpy(other + copy.to, from + copy.other, kChunk);
    }
    const int16_t* weights = weights_.data();
    for (size_t i = 0, bytes = weights_.size(); i < bytes; ++i) {
      const auto rise = static_cast<int16_t>((other[i] - base[i]) * 128);
      out[i] = static_cast<int16_t>((base[i] << 7) + static_cast<int16_t>((rise * weights[i]) >> 16));
    }
  }

 private:
  static constexpr size_t kChunk = 16;

  // At a ratio near one, the bytes copied for one pixel also serve the next few.
  struct Copy {
    size_t to, base, other;

    bool includes(const Copy& pixel) const {
      const size_t step = pixel.to - to;
      return step + kChannels <= kChunk && pixel.base == base + step && pixel.other == other + step;
    }
  };

  std::vector<uint8_t> padded_, base_, other_;
  std::vector<Copy> copies_;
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

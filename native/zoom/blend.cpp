// Mixes what the detector saw in the windows into the maps of their level.
#include <numeric>

#include "zoom/windows.h"

namespace gtd::zoom {
namespace {

// In pixels of a window: a rim where it sees too little to count, and the ramp inside that.
constexpr Point kRim{8, 4}, kRamp{16, 12};
constexpr int kNoKernel = 16;

// Where a row or column of the level's samples lies among a window's.
struct Place {
  int at, before;
  float towards_next, weight;
};

std::vector<Place> places_along(Span view, int samples, float rim, float ramp, const Rules& rules) {
  std::vector<Place> places;
  for (int at = std::max(int(view.low), 0); float(at) < view.high; ++at) {
    const float centre = (float(at) + 0.5f - view.low) * rules.factor;
    const float weight = std::min((std::min(centre, float(samples) - centre) * rules.kernels.stride - rim) / ramp, 1.f);
    const int before = std::clamp(int(centre - 0.5f), 0, samples - 2);
    if (weight > 0) places.push_back({at, before, centre - 0.5f - float(before), weight});
  }
  return places;
}

// The index of a block, or -1.
int index_of(const decode::BlockMaps& maps, int row, int column) {
  using Pair = std::array<int32_t, 2>;
  const Pair *first = reinterpret_cast<const Pair*>(maps.blocks), *last = first + maps.count, wanted{row, column};
  const Pair* found = std::lower_bound(first, last, wanted);
  return found != last && *found == wanted ? int(found - first) : -1;
}

}  // namespace

void Windows::blend(const uint8_t* seen, const decode::BlockMaps& maps, uint8_t* samples) const {
  const int side = maps.side;
  const size_t plane = maps.plane(), block_bytes = plane * maps.channels;
  // Distances are logarithms, so those of an enlarged view are too high by a constant.
  const float* depths = rules.kernels.depths;
  const float enlarged = std::log(rules.factor) / std::log(depths[1] / depths[0]);
  std::vector<int> ranks(size_t(rows) * columns, 0);
  for (const Window& window : all) {
    for (int row = window.row; row < window.row + window.rows; ++row) std::fill_n(&ranks[row * columns + window.column], window.columns, 1);
  }
  std::exclusive_scan(ranks.begin(), ranks.end(), ranks.begin(), 0);

  std::vector<uint8_t> whole;  // one window's maps, plane after plane
  for (const Window& window : all) {
    const int width = window.columns * side, height = window.rows * side;
    whole.resize(window.blocks() * block_bytes);
    for (int row = 0; row < window.rows; ++row) {
      const uint8_t* from = seen + ranks[(window.row + row) * columns + window.column] * block_bytes;
      for (int column = 0; column < window.columns; ++column) {
        for (int channel = 0; channel < maps.channels; ++channel) {
          uint8_t* to = &whole[(size_t(channel) * height + row * side) * width + column * side];
          for (int y = 0; y < side; ++y, from += side, to += width) std::copy_n(from, side, to);
        }
      }
    }
    const std::vector<Place> across = places_along(window.view.x, width, kRim.x, kRamp.x, rules);
    for (const Place& y : places_along(window.view.y, height, kRim.y, kRamp.y, rules)) {
      int block = -1, next_block_at = 0;
      for (const Place& x : across) {
        if (x.at >= next_block_at) block = index_of(maps, y.at / side, x.at / side), next_block_at = (x.at / side + 1) * side;
        if (block < 0) continue;
        uint8_t* own = samples + block * block_bytes + y.at % side * side + (x.at - next_block_at + side);
        const auto enlarged_at = [&](int channel) {
          const uint8_t *upper = &whole[(size_t(channel) * height + y.before) * width + x.before], *lower = upper + width;
          const float top = upper[0] + x.towards_next * float(upper[1] - upper[0]), bottom = lower[0] + x.towards_next * float(lower[1] - lower[0]);
          return top + y.towards_next * (bottom - top);
        };
        const auto mix = [&](int channel, float other, float share) {
          uint8_t& value = own[channel * plane];
          value = uint8_t(std::clamp(value + share * (other - value) + 0.5f, 0.f, 255.f));
        };
        const float weight = rules.weight * x.weight * y.weight;
        bool is_text = false;
        for (const int channel : {0, 2}) {
          const float first = own[channel * plane], second = enlarged_at(channel);
          if (std::max(first, second) < kNoKernel) continue;
          // A view's distance counts as far as it sees a kernel.
          mix(channel + 1, enlarged_at(channel + 1) - enlarged, weight * (second + 1) / (weight * (second - first) + first + 1));
          mix(channel, second, weight), is_text = true;
        }
        if (is_text && maps.channels > 4) mix(4, enlarged_at(4), weight);
      }
    }
  }
}

}  // namespace gtd::zoom

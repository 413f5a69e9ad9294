// Mixes what the detector saw in the windows into the maps of their level.
#include <numeric>

#include "zoom/windows.h"

namespace gtd::zoom {
namespace {

// In pixels of a window: a rim where it sees too little to count, and the ramp inside that.
constexpr Point kRim{8, 4}, kRamp{16, 12};
constexpr int kNoKernel = 16;

// One window's maps, each in one piece.
class Planes {
 public:
  // `ranks` has the place of each block of the sheet among those that were `seen`.
  Planes(const Window& window, const uint8_t* seen, const std::vector<int>& ranks, int sheet_columns, const decode::BlockMaps& like)
      : width(window.columns * like.side), height(window.rows * like.side), samples_(size_t(width) * height * like.channels) {
    for (int row = 0; row < window.rows; ++row) {
      const uint8_t* from = seen + ranks[(window.row + row) * sheet_columns + window.column] * like.plane() * like.channels;
      for (int column = 0; column < window.columns; ++column) {
        for (int channel = 0; channel < like.channels; ++channel) {
          uint8_t* to = &samples_[(size_t(channel) * height + row * like.side) * width + column * like.side];
          for (int y = 0; y < like.side; ++y, from += like.side, to += width) std::copy_n(from, like.side, to);
        }
      }
    }
  }

  // Gives a function of the channel.
  auto at(Point place) const {
    const int x = std::clamp(int(place.x - 0.5f), 0, width - 2), y = std::clamp(int(place.y - 0.5f), 0, height - 2);
    const Point share = place - Point{float(x) + 0.5f, float(y) + 0.5f};
    return [this, x, y, share](int channel) {
      const uint8_t *upper = &samples_[(size_t(channel) * height + y) * width + x], *lower = upper + width;
      const float top = upper[0] + share.x * float(upper[1] - upper[0]), bottom = lower[0] + share.x * float(lower[1] - lower[0]);
      return top + share.y * (bottom - top);
    };
  }

  const int width, height;

 private:
  std::vector<uint8_t> samples_;
};

// The index of a block, or -1.
int index_of(const decode::BlockMaps& maps, int row, int column) {
  int first = 0;
  for (int last = maps.count; first < last;) {
    const int middle = (first + last) / 2;
    std::pair(maps.blocks[2 * middle], maps.blocks[2 * middle + 1]) < std::pair(row, column) ? first = middle + 1 : last = middle;
  }
  return first < maps.count && maps.blocks[2 * first] == row && maps.blocks[2 * first + 1] == column ? first : -1;
}

// The x for which `start + x * step` lies in a span.
Span solutions(float start, float step, Span span) {
  if (step == 0) return start >= span.low && start <= span.high ? Span{-kInfinity, kInfinity} : Span{};
  const auto [low, high] = std::minmax({(span.low - start) / step, (span.high - start) / step});
  return {low, high};
}

// Calls `visit` with the offset of each of the level's samples in a view, and where it lies from the view's corner.
template <class Visit>
void for_samples(const Patch& view, const decode::BlockMaps& maps, Visit visit) {
  const auto [along, across] = view.box;
  const Point step{view.direction.x, -view.direction.y};
  const auto [top, bottom] = std::minmax({view.at(along.low, across.low).y, view.at(along.high, across.low).y,
                                          view.at(along.low, across.high).y, view.at(along.high, across.high).y});
  for (int y = std::max(int(top), 0); float(y) < bottom; ++y) {
    const Point first{0.5f, float(y) + 0.5f}, start{dot(first, view.direction), cross(view.direction, first)};
    const Span one = solutions(start.x, step.x, along), other = solutions(start.y, step.y, across);
    const float left = std::max({one.low, other.low, 0.f}), right = std::min(one.high, other.high);
    if (left > right) continue;
    for (int x = int(std::ceil(left)); x <= int(right);) {
      const int block = index_of(maps, y / maps.side, x / maps.side), end = std::min((x / maps.side + 1) * maps.side, int(right) + 1);
      size_t offset = size_t(block) * maps.plane() * maps.channels + y % maps.side * maps.side + x % maps.side;
      for (; block >= 0 && x < end; ++x) visit(offset++, start + step * float(x) - Point{along.low, across.low});
      x = end;
    }
  }
}

}  // namespace

void Windows::blend(const uint8_t* seen, const decode::BlockMaps& maps, uint8_t* samples) const {
  // Distances are logarithms, so those of an enlarged view are too high by a constant.
  const float* depths = rules.kernels.depths;
  const float excess = std::log(rules.factor) / std::log(depths[1] / depths[0]);
  const size_t plane = maps.plane();
  std::vector<int> ranks(size_t(rows) * columns, 0);
  for (const Window& window : all) {
    for (int row = window.row; row < window.row + window.rows; ++row) std::fill_n(&ranks[row * columns + window.column], window.columns, 1);
  }
  std::exclusive_scan(ranks.begin(), ranks.end(), ranks.begin(), 0);

  for (const Window& window : all) {
    const Planes planes(window, seen, ranks, columns, maps);
    const auto ramp = [&](float at, int size, float rim, float length) {
      return std::clamp((std::min(at, float(size) - at) * rules.kernels.stride - rim) / length, 0.f, 1.f);
    };
    for_samples(window.view, maps, [&](size_t offset, Point from_corner) {
      const Point place = from_corner * rules.factor;
      const float weight = rules.weight * ramp(place.x, planes.width, kRim.x, kRamp.x) * ramp(place.y, planes.height, kRim.y, kRamp.y);
      if (weight == 0) return;
      const auto closer = planes.at(place);
      uint8_t* own = samples + offset;
      const auto mix = [&](int channel, float other, float share) {
        uint8_t& value = own[channel * plane];
        value = uint8_t(std::clamp(value + share * (other - value) + 0.5f, 0.f, 255.f));
      };
      bool is_text = false;
      for (const int channel : {0, 2}) {
        const float first = own[channel * plane], second = closer(channel);
        if (std::max(first, second) < kNoKernel) continue;
        // A look's distance counts as far as it sees a kernel.
        mix(channel + 1, closer(channel + 1) - excess, weight * (second + 1) / (weight * (second - first) + first + 1));
        mix(channel, second, weight), is_text = true;
      }
      if (is_text && maps.channels > 4) mix(4, closer(4), weight);
    });
  }
}

}  // namespace gtd::zoom

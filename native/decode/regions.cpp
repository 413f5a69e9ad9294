#include "decode/regions.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "decode/rectangle.h"

namespace gtd::decode {
namespace {

constexpr float kThinnest = 3;  // pixels, before a box grows

// Samples x0 to x1 of a row, both included.
struct Span {
  int y, x0, x1, component;
};

std::vector<Span> raster_spans(const Components& components) {
  std::vector<Span> spans;
  for (int c = 0; c + 1 < static_cast<int>(components.starts.size()); ++c) {
    for (int r = components.starts[c]; r < components.starts[c + 1]; ++r) {
      const Run& run = components.runs[r];
      if (r > components.starts[c] && spans.back().y == run.y && spans.back().x1 + 1 == run.x) {
        spans.back().x1 += run.length;
      } else {
        spans.push_back({run.y, run.x, run.x + run.length - 1, c});
      }
    }
  }
  std::sort(spans.begin(), spans.end(), [](Span a, Span b) { return std::pair(a.y, a.x0) < std::pair(b.y, b.x0); });
  return spans;
}

// Joins the components that come within `reach` samples of each other, in x and in y.
std::vector<std::vector<Span>> join_near(const Components& components, int reach) {
  const std::vector<Span> spans = raster_spans(components);
  std::vector<int> parents(components.starts.size());
  std::iota(parents.begin(), parents.end(), 0);
  auto root = [&](int item) {
    while (parents[item] != item) item = parents[item] = parents[parents[item]];
    return item;
  };
  for (int rise = 0; rise <= reach; ++rise) {
    size_t first = 0;
    for (size_t i = 0; i < spans.size(); ++i) {
      const int y = spans[i].y - rise;
      while (std::pair(spans[first].y, spans[first].x1 + reach) < std::pair(y, spans[i].x0)) ++first;
      for (size_t j = first; j < i && spans[j].y == y && spans[j].x0 <= spans[i].x1 + reach; ++j) {
        const int a = root(spans[i].component), b = root(spans[j].component);
        parents[std::max(a, b)] = std::min(a, b);
      }
    }
  }
  std::vector<std::vector<Span>> regions(parents.size());
  for (const Span& span : spans) regions[root(span.component)].push_back(span);
  return regions;
}

// Sums rows of samples across blocks. Samples outside the blocks are zero.
class Samples {
 public:
  explicit Samples(const BlockMaps& maps) : side_(maps.side) {
    planes_.reserve(maps.count);
    for (int i = 0; i < maps.count; ++i) {
      planes_[key(maps.blocks[2 * i], maps.blocks[2 * i + 1])] = maps.samples + i * maps.plane();
    }
  }

  int64_t sum(int y, int x0, int x1) const {
    int64_t total = 0;
    for (int column = x0 / side_; column <= x1 / side_; ++column) {
      const auto plane = planes_.find(key(y / side_, column));
      if (plane == planes_.end()) continue;
      const uint8_t* row = plane->second + y % side_ * side_;
      const int start = column * side_;
      total += std::accumulate(row + std::max(x0 - start, 0), row + std::min(x1 - start + 1, side_), 0);
    }
    return total;
  }

 private:
  static int64_t key(int64_t row, int column) { return row << 31 | column; }

  const int side_;
  std::unordered_map<int64_t, const uint8_t*> planes_;
};

// The mean under a box drawn on the samples: its corners rounded down, its outline included.
float mean_under(std::array<Point, 4> corners, const Span& origin, const Samples& samples) {
  Point low = corners[0], high = low;
  for (Point& corner : corners) {
    corner = {std::floor(corner.x), std::floor(corner.y)};
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
  }
  int64_t total = 0, count = 0;
  for (int y = std::max(static_cast<int>(std::floor(low.y)), -origin.y); y <= high.y; ++y) {
    float left = std::max(std::floor(low.x), static_cast<float>(-origin.x0)), right = high.x;
    for (size_t i = 0; i < 4; ++i) {
      const Point from = corners[i], edge = corners[(i + 1) % 4] - from;
      if (edge.y == 0) continue;
      const float outline = std::max(std::abs(edge.x), std::abs(edge.y)) / 2;
      const float x = from.x + (edge.x * (static_cast<float>(y) - from.y) + outline) / edge.y;
      if (edge.y > 0) right = std::min(right, x);
      if (edge.y < 0) left = std::max(left, x);
    }
    const int x0 = static_cast<int>(std::ceil(left)), x1 = static_cast<int>(std::floor(right));
    if (x0 > x1) continue;
    total += samples.sum(origin.y + y, origin.x0 + x0, origin.x0 + x1);
    count += x1 - x0 + 1;
  }
  return count ? static_cast<float>(static_cast<double>(total) / 255 / static_cast<double>(count)) : 0;
}

// Relative to the first sample, so that a shape does not depend on where it is.
std::vector<Point> ends_of(const std::vector<Span>& region, int dilation) {
  std::vector<Point> ends;
  for (const Span& span : region) {
    for (int y = span.y; y <= span.y + dilation; ++y) {
      for (const int x : {span.x0, span.x1 + dilation}) {
        ends.push_back({static_cast<float>(x - region[0].x0), static_cast<float>(y - region[0].y)});
      }
    }
  }
  return ends;
}

}  // namespace

std::vector<ScoredBox> box_regions(const BlockMaps& maps, const RegionSettings& settings) {
  const Samples samples(maps);
  const int dilation = settings.dilate ? 1 : 0;
  std::vector<ScoredBox> boxes;
  for (const std::vector<Span>& region : join_near(find_components(maps, 0, settings.cut), 1 + dilation)) {
    if (region.empty()) continue;
    const Rectangle tight = tightest_rectangle(ends_of(region, dilation));
    // A coarse map gives the box that it would give if each sample were repeated to fill its pixels.
    const float stride = settings.stride, spread = stride - 1;
    const float width = tight.width * stride + spread, height = tight.height * stride + spread;
    if (std::min(width, height) < kThinnest) continue;
    const float score = mean_under(tight.corners(), region[0], samples);
    if (score < settings.least_score) continue;

    const float growth = settings.unclip * width * height / (width + height);  // both sides together
    const Point origin{static_cast<float>(region[0].x0), static_cast<float>(region[0].y)};
    const Point centre = (tight.centre + origin) * stride + Point{spread, spread} * 0.5f;
    boxes.push_back({Rectangle{centre, tight.right, width + growth, height + growth}.corners(), score});
  }
  return boxes;
}

}  // namespace gtd::decode

#include "decode/regions.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace gtd::decode {
namespace {

// Samples x0 to x1 of a row, both included.
struct Stretch {
  int y, x0, x1, component;
};

std::vector<Stretch> raster_spans(const Components& components) {
  std::vector<Stretch> spans;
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
  std::sort(spans.begin(), spans.end(), [](Stretch a, Stretch b) { return std::pair(a.y, a.x0) < std::pair(b.y, b.x0); });
  return spans;
}

// Joins the components that come within `reach` samples of each other, in x and in y.
std::vector<std::vector<Stretch>> join_near(const Components& components, int reach) {
  const std::vector<Stretch> spans = raster_spans(components);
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
  std::vector<std::vector<Stretch>> regions(parents.size());
  for (const Stretch& span : spans) regions[root(span.component)].push_back(span);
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

float mean_under(const std::array<Point, 4>& corners, const Samples& samples) {
  const Box box = Outline{corners.data(), 4}.box();
  int64_t total = 0, count = 0;
  for (int y = std::max(static_cast<int>(box.y.low), 0); y <= box.y.high; ++y) {
    float left = std::max(box.x.low, 0.f), right = box.x.high;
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
    total += samples.sum(y, x0, x1);
    count += x1 - x0 + 1;
  }
  return count ? static_cast<float>(static_cast<double>(total) / 255 / static_cast<double>(count)) : 0;
}

}  // namespace

Regions find_regions(const BlockMaps& maps, uint8_t cut, bool dilate) {
  const int dilation = dilate ? 1 : 0;
  Regions regions;
  for (const std::vector<Stretch>& region : join_near(find_components(maps, 0, cut), 1 + dilation)) {
    for (const Stretch& span : region) {
      for (int y = span.y; y <= span.y + dilation; ++y) {
        for (const int x : {span.x0, span.x1 + dilation}) {
          regions.points.push_back({static_cast<float>(x), static_cast<float>(y)});
        }
      }
    }
    if (!region.empty()) regions.starts.push_back(count(regions.points));
  }
  return regions;
}

std::vector<float> means_under(const BlockMaps& maps, const std::vector<std::array<Point, 4>>& quads) {
  const Samples samples(maps);
  std::vector<float> means;
  for (const auto& quad : quads) means.push_back(mean_under(quad, samples));
  return means;
}

}  // namespace gtd::decode

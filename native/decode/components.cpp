#include "decode/components.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

namespace gtd::decode {
namespace {

class DisjointSets {
 public:
  void add() { parents_.push_back(static_cast<int>(parents_.size())); }

  int root(int item) {
    while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
    return item;
  }

  // The earlier item stays the root, so components are numbered in raster order.
  void join(int a, int b) {
    a = root(a), b = root(b);
    parents_[std::max(a, b)] = std::min(a, b);
  }

 private:
  std::vector<int> parents_;
};

const uint8_t* plane_of(const BlockMaps& maps, int block, int channel) {
  return maps.samples + (static_cast<size_t>(block) * maps.channels + channel) * maps.plane();
}

bool any_above(const uint8_t* samples, size_t count, uint8_t threshold) {
  uint8_t highest = 0;
  for (size_t i = 0; i < count; ++i) highest = std::max(highest, samples[i]);
  return highest > threshold;
}

// Whether the eight samples from here on are surely none of them above the threshold.
bool eight_below(const uint8_t* samples, uint8_t threshold) {
  constexpr uint64_t kOnes = 0x0101010101010101;
  uint64_t eight;
  std::memcpy(&eight, samples, sizeof eight);
  return ((eight | (eight + kOnes * (127 - std::min<int>(threshold, 127)))) & kOnes << 7) == 0;
}

std::vector<Run> raster_runs(const BlockMaps& maps, int channel, uint8_t threshold) {
  std::vector<int> order;
  for (int block = 0; block < maps.count; ++block) {
    if (any_above(plane_of(maps, block, channel), maps.plane(), threshold)) order.push_back(block);
  }
  auto place = [&](int block) { return std::pair(maps.blocks[2 * block], maps.blocks[2 * block + 1]); };
  std::sort(order.begin(), order.end(), [&](int a, int b) { return place(a) < place(b); });

  std::vector<Run> runs;
  const int side = maps.side;
  for (size_t first = 0, last = 0; first < order.size(); first = last) {
    const int row = place(order[first]).first;
    while (last < order.size() && place(order[last]).first == row) ++last;
    for (int y = 0; y < side; ++y) {
      for (size_t i = first; i < last; ++i) {
        const uint8_t* scores = plane_of(maps, order[i], channel) + y * side;
        int x = 0;
        while (x + 8 <= side && eight_below(scores + x, threshold)) x += 8;
        for (; x < side; ++x) {
          if (scores[x] <= threshold) continue;
          const int start = x;
          while (x < side && scores[x] > threshold) ++x;
          runs.push_back({place(order[i]).second * side + start, row * side + y, x - start, scores + start});
        }
      }
    }
  }
  return runs;
}

}  // namespace

Components find_components(const BlockMaps& maps, int channel, uint8_t threshold) {
  const std::vector<Run> runs = raster_runs(maps, channel, threshold);
  const int count = static_cast<int>(runs.size());
  auto end = [&](int i) { return runs[i].x + runs[i].length; };

  DisjointSets sets;
  for (int i = 0, above = 0; i < count; ++i) {
    const Run& run = runs[i];
    sets.add();
    if (i > 0 && runs[i - 1].y == run.y && end(i - 1) == run.x) sets.join(i - 1, i);
    while (runs[above].y < run.y - 1 || (runs[above].y < run.y && end(above) <= run.x)) ++above;
    for (int j = above; runs[j].y < run.y && runs[j].x < end(i); ++j) sets.join(j, i);
  }

  Components found{std::vector<Run>(runs.size()), {0}};
  std::vector<int> labels(runs.size());
  for (int i = 0; i < count; ++i) {
    const int root = sets.root(i);
    if (root == i) found.starts.push_back(0);
    labels[i] = root == i ? static_cast<int>(found.starts.size()) - 2 : labels[root];
    ++found.starts[labels[i] + 1];
  }
  std::partial_sum(found.starts.begin(), found.starts.end(), found.starts.begin());
  std::vector<int> next = found.starts;
  for (int i = 0; i < count; ++i) found.runs[next[labels[i]]++] = runs[i];
  return found;
}

}  // namespace gtd::decode

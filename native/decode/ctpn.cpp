#include "decode/ctpn.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace gtd::decode {
namespace {

constexpr float kSameText = 0.25f;  // the vertical IoU of two slices of one column
constexpr float kAlike = 0.65f;     // neighbours share this much of the lower one, and of their height
constexpr float kHighestLogarithm = 2;
constexpr float kEnclosed = 0.9f;  // of a line's slices, the share that each of its long sides takes in
constexpr float kLoneDoubt = 0.1f;  // off the score of a line of one slice; two slices lose half of it

struct Slice {
  float middle, height, score, side;
  float weight;  // of all the anchors that it stands for
  const Slice *next = nullptr, *previous = nullptr;
  int column = 0;

  float shared(const Slice& other) const {
    return std::min(middle + height / 2, other.middle + other.height / 2) -
           std::max(middle - height / 2, other.middle - other.height / 2);
  }
};
using Columns = std::map<int, std::vector<Slice>>;

Columns proposals(const Maps<float>& maps, const CtpnSettings& settings) {
  Columns columns;
  const size_t quantity = settings.anchors.size() * maps.plane();
  for (int block = 0; block < maps.count; ++block) {
    const float* score = maps.samples + block * kCtpnQuantities * quantity;
    const int top = maps.blocks[2 * block] * maps.side, left = maps.blocks[2 * block + 1] * maps.side;
    for (const float anchor : settings.anchors) {
      for (int y = 0; y < maps.side; ++y) {
        for (int x = 0; x < maps.side; ++x, ++score) {
          if (!(*score > settings.cut)) continue;
          const float shift = score[quantity], scale = score[2 * quantity], side = score[3 * quantity];
          if (!(std::abs(shift) < 2 && std::abs(scale) < kHighestLogarithm && std::isfinite(side))) continue;
          const float sure = std::min(*score, 1.f), middle = (top + y + 0.5f) * settings.stride + shift * anchor;
          Slice slice{middle, anchor * std::exp(scale), sure, side, sure};
          slice.column = left + x;
          columns[slice.column].push_back(slice);
        }
      }
    }
  }
  return columns;
}

// The best slice of each text stays, and moves to the mean of those that agree with it closely.
void suppress(std::vector<Slice>& column) {
  std::sort(column.begin(), column.end(), [](const Slice& a, const Slice& b) {
    return std::tuple(-a.score, a.middle, a.height) < std::tuple(-b.score, b.middle, b.height);
  });
  std::vector<Slice> kept;
  for (const Slice& slice : column) {
    const auto overlap = [&](const Slice& other) {
      const float shared = slice.shared(other);
      return shared / (slice.height + other.height - shared);
    };
    const auto best = std::find_if(kept.begin(), kept.end(), [&](const Slice& s) { return overlap(s) > kSameText; });
    if (best == kept.end()) {
      kept.push_back(slice);
    } else if (overlap(*best) > kAlike) {
      best->weight += slice.weight;
      best->middle += (slice.middle - best->middle) * slice.weight / best->weight;
      best->height += (slice.height - best->height) * slice.weight / best->weight;
    }
  }
  column = std::move(kept);
}

// The best fitting slice of the nearest column that has one.
const Slice* neighbour(const Columns& columns, const Slice& slice, int direction, int reach) {
  for (int step = 1; step <= reach; ++step) {
    const auto column = columns.find(slice.column + direction * step);
    if (column == columns.end()) continue;
    for (const Slice& other : column->second) {
      const auto [low, high] = std::minmax(slice.height, other.height);
      if (slice.shared(other) >= kAlike * low && low >= kAlike * high) return &other;
    }
  }
  return nullptr;
}

// The distance from a line's axis that takes in most of these. Their mean would cut its tallest word.
float enclosing(std::vector<float>& distances) {
  const auto chosen = distances.begin() + std::lround(kEnclosed * static_cast<float>(distances.size() - 1));
  std::nth_element(distances.begin(), chosen, distances.end());
  return *chosen;
}

void add_line(const std::vector<const Slice*>& line, const CtpnSettings& settings, NewShapes& boxes) {
  const float stride = settings.stride;
  const Slice &first = *line.front(), &last = *line.back();
  const float count = static_cast<float>(line.size());
  float x = 0, y = 0, score = -kLoneDoubt / count, xx = 0, xy = 0;
  for (const Slice* slice : line) {
    x += (slice->column - first.column) / count, y += slice->middle / count;
    score += slice->score / count;
  }
  for (const Slice* slice : line) {
    const float along = slice->column - first.column - x;
    xx += along * along, xy += along * (slice->middle - y);
  }
  // The sum starts above zero, which keeps a line of very few slices level.
  const float slope = xy / (xx + 2) / stride, length = std::hypot(1.f, slope);
  std::vector<float> tops, bottoms;
  for (const Slice* slice : line) {
    const float below = slice->middle - y - slope * stride * (slice->column - first.column - x);
    tops.push_back(slice->height / 2 - below), bottoms.push_back(slice->height / 2 + below);
  }
  const float top = enclosing(tops), bottom = enclosing(bottoms), height = top + bottom;
  // A slice gives the offset of the nearer end, which in a short line may be the other one.
  const float before = first.side < 0.25f ? std::max(first.side, -1.5f) : -0.5f;
  const float after = last.side > -0.25f ? std::min(last.side, 1.5f) : 0.5f;
  const Point centre{(first.column + x + 0.5f) * stride, y + (bottom - top) / 2}, rise{stride, stride * slope};
  const float from = before - x, to = std::max(last.column - first.column + after - x, from + 0.5f);
  const Point start = centre + rise * from, end = centre + rise * to;
  const Point down = turned_clockwise({1, slope}) * (height / 2 / (length * length));
  const Point quad[] = {start - down, end - down, end + down, start + down};
  score = std::max(score, 0.f);
  if (score >= settings.least_score) boxes.add_quad(quad, score);
}

}  // namespace

NewShapes join_slices(const Maps<float>& maps, const CtpnSettings& settings) {
  Columns columns = proposals(maps, settings);
  for (auto& column : columns) suppress(column.second);
  for (auto& column : columns) {
    for (Slice& slice : column.second) {
      slice.next = neighbour(columns, slice, 1, settings.reach);
      slice.previous = neighbour(columns, slice, -1, settings.reach);
    }
  }
  NewShapes boxes;
  for (const auto& column : columns) {
    for (const Slice& slice : column.second) {
      // Two slices are joined only if each chose the other.
      if (slice.previous && slice.previous->next == &slice) continue;
      std::vector<const Slice*> line{&slice};
      while (line.back()->next && line.back()->next->previous == line.back()) line.push_back(line.back()->next);
      add_line(line, settings, boxes);
    }
  }
  return boxes;
}

}  // namespace gtd::decode

#include "decode/east.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "geometry/overlaps.h"

namespace gtd::decode {
namespace {

constexpr float kShrink = 0.3f;  // of the thickness, on each side: the core that should score high
constexpr float kEnough = 0.6f;  // of that core's samples, for a full score
constexpr float kFurthest = 4096;
constexpr float kBand = 64;      // pixels; boxes are compared only if they share a band of rows

// The mean of some samples' boxes, weighted by their scores.
struct Vote {
  Point corners[4];
  float weight, samples;
  float score = 0;

  Outline outline() const { return {corners, 4}; }

  void add(const Vote& other) {
    const float share = other.weight / (weight + other.weight);
    for (int i = 0; i < 4; ++i) corners[i] = corners[i] + (other.corners[i] - corners[i]) * share;
    weight += other.weight;
    samples += other.samples;
  }
};

class Judge {
 public:
  explicit Judge(float overlap) : overlap_(overlap) {}

  bool same_text(const Vote& a, const Vote& b) {
    if (!a.outline().box().meets(b.outline().box())) return false;
    const float shared = clipper_.shared_area(a.outline(), b.outline());
    return shared > overlap_ * (area(a.outline()) + area(b.outline()) - shared);
  }

 private:
  const float overlap_;
  Clipper clipper_;
};

struct Place {
  int y, x;
  const float* score;
};

std::vector<Place> places_above(const Maps<float>& maps, float cut) {
  std::vector<Place> places;
  for (int block = 0; block < maps.count; ++block) {
    const float* score = maps.samples + block * maps.channels * maps.plane();
    const int top = maps.blocks[2 * block] * maps.side, left = maps.blocks[2 * block + 1] * maps.side;
    for (int y = 0; y < maps.side; ++y) {
      for (int x = 0; x < maps.side; ++x, ++score) {
        if (*score > cut) places.push_back({top + y, left + x, score});
      }
    }
  }
  std::sort(places.begin(), places.end(), [](Place a, Place b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
  return places;
}

// Neighbours along a row mostly predict one box, so they are merged as they come.
std::vector<Vote> merge_rows(const Maps<float>& maps, const EastSettings& settings, Judge& judge) {
  std::vector<Vote> votes;
  int row = -1;
  for (const Place& place : places_above(maps, settings.cut)) {
    const auto value = [&](int channel) { return place.score[channel * maps.plane()]; };
    const auto distance = [&](int channel) { return std::clamp(value(channel), 0.f, kFurthest); };
    if (!std::isfinite(value(0) + value(1) + value(2) + value(3) + value(4) + value(5))) continue;
    const Point at{place.x * settings.stride, place.y * settings.stride};
    const Point right{std::cos(value(5)), -std::sin(value(5))}, down = turned_clockwise(right);
    const Point top = at - down * distance(1), bottom = at + down * distance(3);
    const Point after = right * distance(2), before = right * distance(4);
    const Vote vote{{top - before, top + after, bottom + after, bottom - before}, std::min(value(0), 1.f), 1};
    if (area(vote.outline()) < 1) continue;
    if (place.y == row && judge.same_text(votes.back(), vote)) {
      votes.back().add(vote);
    } else {
      votes.push_back(vote);
    }
    row = place.y;
  }
  return votes;
}

// Keeps the first vote for each text, and hands `join` that one with each later one.
template <class Join>
std::vector<Vote> one_for_each_text(const std::vector<Vote>& votes, Judge& judge, Join join) {
  std::vector<Vote> kept;
  std::unordered_map<int, std::vector<size_t>> bands;
  for (const Vote& vote : votes) {
    const Span rows = vote.outline().box().y;
    const int first = static_cast<int>(rows.low / kBand), last = static_cast<int>(rows.high / kBand);
    size_t match = kept.size();
    for (int band = first; band <= last; ++band) {
      for (const size_t index : bands[band]) {
        if (index < match && judge.same_text(kept[index], vote)) match = index;
      }
    }
    if (match < kept.size()) {
      join(kept[match], vote);
      continue;
    }
    for (int band = first; band <= last; ++band) bands[band].push_back(kept.size());
    kept.push_back(vote);
  }
  return kept;
}

float score_of(const Vote& vote, float stride) {
  const Bar bar(vote.corners);
  const float rim = 2 * kShrink * bar.thickness();
  const float core = (bar.length - rim) * (bar.height - rim) / (stride * stride);
  return vote.weight / vote.samples * std::sqrt(std::min(vote.samples / (kEnough * core), 1.f));
}

void sort_by(std::vector<Vote>& votes, float Vote::* key) {
  std::stable_sort(votes.begin(), votes.end(), [&](const Vote& a, const Vote& b) { return a.*key > b.*key; });
}

}  // namespace

NewShapes merge_rotated_boxes(const Maps<float>& maps, const EastSettings& settings) {
  Judge agreeing(settings.agreement), overlapping(settings.overlap);
  std::vector<Vote> votes = merge_rows(maps, settings, agreeing);
  // The heaviest row of a text takes in the others. Dropping them would waste most votes.
  sort_by(votes, &Vote::weight);
  votes = one_for_each_text(votes, agreeing, [](Vote& first, const Vote& later) { first.add(later); });
  for (Vote& vote : votes) vote.score = score_of(vote, settings.stride);
  const auto is_weak = [&](const Vote& vote) { return !(vote.score >= settings.least_score); };
  votes.erase(std::remove_if(votes.begin(), votes.end(), is_weak), votes.end());
  sort_by(votes, &Vote::score);
  NewShapes boxes;
  for (const Vote& vote : one_for_each_text(votes, overlapping, [](Vote&, const Vote&) {})) {
    boxes.add_quad(vote.corners, vote.score);
  }
  return boxes;
}

}  // namespace gtd::decode

#include "zoom/doubts.h"

#include <numeric>

namespace gtd::zoom {
namespace {

using decode::Run;

constexpr float kAroundDip = 1.5f;  // text heights, on each side

// A kernel as seen from its long side. This takes a fraction of the time that its outline would.
struct Ridge {
  void measure(const Run* first, const Run* last, const decode::BlockMaps& maps) {
    int left = first->x, right = left, text_sum = 0, samples = 0;
    for (const Run* run = first; run != last; ++run) left = std::min(left, run->x), right = std::max(right, run->x + run->length);
    const int top = first->y, bottom = (last - 1)->y + 1;
    box = {{float(left), float(right)}, {float(top), float(bottom)}};
    stands = bottom - top > right - left;
    heights.assign(stands ? bottom - top : right - left, 0);
    deepest = 0;
    for (const Run* run = first; run != last; ++run) {
      const uint8_t *scores = run->scores, *depths = scores + maps.plane(), *texts = scores + (maps.channels - 1) * maps.plane();
      for (int i = 0; i < run->length; ++i) {
        uint8_t& height = heights[stands ? run->y - top : run->x - left + i];
        height = std::max(height, scores[i]), deepest = std::max(deepest, depths[i]), text_sum += texts[i];
      }
      samples += run->length;
    }
    text = float(text_sum) / (255.f * float(samples));
  }

  float score() const {
    const int mean = std::accumulate(heights.begin(), heights.end(), 0) / count(heights);
    int sum = 0, above = 0;
    for (const int height : heights) sum += height >= mean ? height : 0, above += height >= mean;
    return float(sum) / (255.f * float(above));
  }

  // Calls `found` with each place that lies `depth` below some on both sides, and its height.
  template <class Found>
  void for_dips(float depth, Found found) const {
    const auto summit = std::max_element(heights.begin(), heights.end()) - heights.begin();
    for (const int step : {1, -1}) {
      int highest = 0;
      for (int i = step > 0 ? 0 : count(heights) - 1; i != summit; i += step) {
        highest = std::max<int>(highest, heights[i]);
        if (float(highest - heights[i]) >= 255 * depth) found(float(i), heights[i] / 255.f);
      }
    }
  }

  Box box;
  bool stands = false;
  std::vector<uint8_t> heights;
  uint8_t deepest = 0;
  float text = 0;
};

}  // namespace

std::vector<Doubt> find_doubts(const decode::BlockMaps& maps, const Rules& rules) {
  const decode::KernelSettings& kernels = rules.kernels;
  const auto [runs, starts] = decode::find_components(maps, kernels.channel, kernels.cut);
  std::vector<Doubt> doubts;
  Ridge ridge;
  for (int i = 0, clear_words = 0; i + 1 < count(starts); ++i) {
    ridge.measure(runs.data() + starts[i], runs.data() + starts[i + 1], maps);
    const float pixels = 2 * kernels.depths[ridge.deepest], thickness = pixels / kernels.stride;
    const float own = ridge.score(), score = own + kernels.text_share * (ridge.text - own);
    if (score < rules.hopeless || pixels < rules.thinnest || pixels > rules.tallest) continue;
    const float rim = decode::kShrink * thickness;
    Doubt doubt{{ridge.box.x.shrunk(-rim), ridge.box.y.shrunk(-rim)}, score};
    if (score >= rules.sure) {
      Span dips, &along = ridge.stands ? doubt.box.y : doubt.box.x;
      const float start = along.low + rim;
      ridge.for_dips(rules.dip, [&](float at, float height) {
        dips.add({start + at, start + at + 1}), doubt.score = std::min(doubt.score, height);
      });
      if (dips.size() < 0 && ++clear_words >= rules.page_words) return {};
      if (dips.size() < 0) continue;
      dips = dips.shrunk(-kAroundDip * thickness);
      along = {std::max(along.low, dips.low), std::min(along.high, dips.high)};
    }
    doubts.push_back(doubt);
  }
  return doubts;
}

}  // namespace gtd::zoom

#include "zoom/doubts.h"

#include <numeric>

namespace gtd::zoom {
namespace {

using decode::Run;

constexpr float kAroundDip = 1.5f;  // text heights, on each side
// The detector is best at level text, so from about 8 degrees a window turns with its word.
constexpr float kLeastSlope = 0.14f;
// A kernel shorter than its text is high, in a line with such a score, is a letter or two. Its line tells more of it than a window would.
constexpr float kShortWord = 1, kInLine = 0.75f;

// A kernel as seen from its long side. This takes a fraction of the time that its outline would.
struct Ridge {
  void measure(const Run* first, const Run* last, const decode::BlockMaps& maps) {
    int left = first->x, right = left, line_sum = 0, text_sum = 0, samples = 0;
    for (const Run* run = first; run != last; ++run) left = std::min(left, run->x), right = std::max(right, run->x + run->length);
    const int top = first->y, bottom = (last - 1)->y + 1;
    box = {{float(left), float(right)}, {float(top), float(bottom)}};
    stands = bottom - top > right - left;
    heights.assign(stands ? bottom - top : right - left, 0);
    deepest = 0;
    for (const Run* run = first; run != last; ++run) {
      const uint8_t *scores = run->scores, *depths = scores + maps.plane(), *lines = depths + maps.plane(), *texts = scores + (maps.channels - 1) * maps.plane();
      for (int i = 0; i < run->length; ++i) {
        uint8_t& height = heights[stands ? run->y - top : run->x - left + i];
        height = std::max(height, scores[i]), deepest = std::max(deepest, depths[i]), line_sum += lines[i], text_sum += texts[i];
      }
      samples += run->length;
    }
    line = float(line_sum) / (255.f * float(samples)), text = float(text_sum) / (255.f * float(samples));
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
  float line = 0, text = 0;  // the means of those maps under it
};

// The outline of the part of a kernel that lies in `within`.
Patch patch_of(const Run* first, const Run* last, const Box& within, const decode::BlockMaps& maps, const decode::KernelSettings& settings) {
  decode::Kernel kernel;
  for (const Run* run = first; run != last; ++run) decode::add_samples(*run, *first, maps, settings, kernel);
  const Point origin{float(first->x) + 0.5f, float(first->y) + 0.5f};
  const auto is_outside = [&](const decode::Sample& sample) { return !within.meets(Box{{-0.1f, 0.1f}, {-0.1f, 0.1f}}.moved(origin + sample.at)); };
  kernel.erase(std::remove_if(kernel.begin(), kernel.end(), is_outside), kernel.end());
  const std::array<Point, 4> corners = decode::fit_box(kernel).corners;
  const Bar bar(corners.data());
  Patch patch{bar.directed && std::abs(bar.direction.y) > kLeastSlope ? bar.direction : Point{1, 0}, {}};
  for (const Point corner : corners) {
    const float along = dot(origin + corner, patch.direction), across = cross(patch.direction, origin + corner);
    patch.box.add({{along, along}, {across, across}});
  }
  return patch;
}

}  // namespace

std::vector<Doubt> find_doubts(const decode::BlockMaps& maps, const Rules& rules) {
  const decode::KernelSettings& kernels = rules.kernels;
  const auto [runs, starts] = decode::find_components(maps, kernels.channel, kernels.cut);
  std::vector<Doubt> doubts;
  Ridge ridge;
  for (int i = 0, clear_words = 0; i + 1 < count(starts); ++i) {
    const Run *first = runs.data() + starts[i], *last = runs.data() + starts[i + 1];
    ridge.measure(first, last, maps);
    const float pixels = 2 * kernels.depths[ridge.deepest], own = ridge.score();
    float score = own + kernels.text_share * (ridge.text - own);
    if (score < rules.hopeless || pixels < rules.thinnest || pixels > rules.tallest) continue;
    Box within = ridge.box;
    if (score >= rules.sure) {
      Span dips, &along = ridge.stands ? within.y : within.x;
      ridge.for_dips(rules.dip, [&](float at, float height) { dips.add({along.low + at, along.low + at + 1}), score = std::min(score, height); });
      if (dips.size() < 0 && ++clear_words >= rules.page_words) return {};
      if (dips.size() < 0) continue;
      along = dips.shrunk(-kAroundDip * pixels / kernels.stride);
    } else if (ridge.line >= kInLine && float(count(ridge.heights)) * kernels.stride < kShortWord * pixels) {
      continue;
    }
    doubts.push_back({patch_of(first, last, within, maps, kernels), score});
  }
  return doubts;
}

}  // namespace gtd::zoom

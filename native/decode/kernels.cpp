#include "decode/kernels.h"

#include <numeric>

namespace gtd::decode {
namespace {

// `text` is the mean of the text map over the kernel.
void add_outline(const Kernel& kernel, float text, Point origin, const KernelSettings& settings, NewShapes& found) {
  const auto weighed = [&](float shape) { return shape + settings.text_share * (text - shape); };
  const float core = core_score(kernel);
  if (weighed(core) < settings.least_score) return;

  const FittedBox box = fit_box(kernel);
  const float score = weighed(box.fits ? core * completeness(kernel, box) : core);
  if (score < settings.least_score) return;
  std::vector<Point> polygon = box.fits ? std::vector<Point>() : fit_ribbon(kernel);
  if (polygon.empty()) polygon.assign(box.corners.begin(), box.corners.end());
  found.add({polygon.data(), count(polygon)}, box.corners.data(), score,
            [&](Point point) { return (point + origin) * settings.stride; });
}

}  // namespace

NewShapes grow_outlines(const BlockMaps& maps, const KernelSettings& settings) {
  const size_t to_text = (maps.channels - 1 - settings.channel) * maps.plane();
  const Components components = find_components(maps, settings.channel, settings.cut);
  NewShapes found;
  Kernel kernel;
  for (size_t c = 0; c + 1 < components.starts.size(); ++c) {
    // Relative to the first sample, so that a word's shape does not depend on where it is.
    const Run& first = components.runs[components.starts[c]];
    kernel.clear();
    int64_t text = 0;
    for (int r = components.starts[c]; r < components.starts[c + 1]; ++r) {
      const Run& run = components.runs[r];
      add_samples(run, first, maps, settings, kernel);
      text = std::accumulate(run.scores + to_text, run.scores + to_text + run.length, text);
    }
    const Point origin{static_cast<float>(first.x) + 0.5f, static_cast<float>(first.y) + 0.5f};
    const float mean_text = static_cast<float>(text) / (255.f * static_cast<float>(kernel.size()));
    if (kernel.size() >= 2) add_outline(kernel, mean_text, origin, settings, found);
  }
  return found;
}

}  // namespace gtd::decode

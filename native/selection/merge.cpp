#include "geometry/overlaps.h"
#include "selection/selection.h"

namespace gtd::selection {
namespace {

// What the finer level shows inside a coarse shape.
struct Contents {
  float text = 0, rows = 0;  // shares of its area
  int own_words = 0;
};

}  // namespace

NewShapes merge_levels(const Shapes& fine, const Shapes& coarse, float scale, const Rules& rules) {
  const std::vector<Overlap> overlaps = find_overlaps(fine, coarse);
  const auto lead = [&](const Overlap& pair) {
    return std::min(fine.scores[pair.a], rules.bar) - std::min(coarse.scores[pair.b], rules.bar);
  };
  const auto is_clear_and_thinner = [&](const Overlap& pair, float share) {
    return fine.scores[pair.a] > rules.sure_score && thickness(fine[pair.a]) < share * thickness(coarse[pair.b]);
  };
  // Small, clear text inside the box of a large word is text of its own; the rest are its pieces.
  const auto is_own_text = [&](const Overlap& pair) { return is_clear_and_thinner(pair, 0.3f); };

  std::vector<Contents> contents(coarse.size);
  for (const Overlap& pair : overlaps) {
    if (lead(pair) < 0) continue;
    const float share = pair.area / std::max(area(coarse[pair.b]), 1.f);
    contents[pair.b].text += share;
    contents[pair.b].rows += is_clear_and_thinner(pair, 0.6f) ? share : 0;
    contents[pair.b].own_words += is_own_text(pair) && pair.area > 0.9f * area(fine[pair.a]);
  }
  const auto is_kept = [&](int i) {
    const bool is_own = thickness(coarse[i]) >= rules.own_height * scale && coarse.scores[i] >= rules.bar;
    // Seen from afar, a paragraph or a sign looks like one word. Real words hold few others.
    return (is_own || contents[i].text < rules.stand_in_share) && contents[i].rows < 0.4f && contents[i].own_words < 3;
  };
  std::vector<float> covered(fine.size, 0);
  for (const Overlap& pair : overlaps) {
    if (lead(pair) <= 0 && is_kept(pair.b) && !is_own_text(pair)) covered[pair.a] += pair.area;
  }

  NewShapes merged;
  for (int i = 0; i < fine.size; ++i) {
    if (covered[i] <= 0.5f * area(fine[i])) merged.add(fine, i, fine.scores[i]);
  }
  for (int i = 0; i < coarse.size; ++i) {
    if (is_kept(i)) merged.add(coarse, i, coarse.scores[i]);
  }
  return merged;
}

}  // namespace gtd::selection

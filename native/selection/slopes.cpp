// One ascender or descender tilts the outline of a short word. Longer text around it shows the slope better.
#include "selection/selection.h"

namespace gtd::selection {
namespace {

constexpr int kLeastRows = 6;
constexpr float kParallel = 0.02f, kParallelShare = 0.85f;  // a sine; of a page's rows
constexpr float kTallest = 1.7f;                            // against those

// The one of middle slope, where nearly all rows are parallel.
std::optional<Bar> typical_row(const Shapes& lines, const Rules& rules) {
  std::vector<Bar> rows;
  for (int i = 0; i < lines.size; ++i) {
    if (lines.scores[i] >= rules.bar && is_row(lines[i])) rows.emplace_back(lines.quad(i));
  }
  if (count(rows) < kLeastRows) return std::nullopt;
  const auto middle = rows.begin() + count(rows) / 2;
  std::nth_element(rows.begin(), middle, rows.end(), [](const Bar& a, const Bar& b) { return a.direction.y < b.direction.y; });
  const auto parallel = std::count_if(rows.begin(), rows.end(), [&](const Bar& row) {
    return std::abs(cross(row.direction, middle->direction)) < kParallel;
  });
  return float(parallel) < kParallelShare * float(count(rows)) ? std::nullopt : std::optional(*middle);
}

void align(NewShapes& shapes, int i, const Bar& guide, const Rules& rules) {
  const Bar own(shapes.view().quad(i));
  const float tilt = std::abs(cross(own.direction, guide.direction));
  if (tilt < kParallel || tilt * own.length > rules.most_aligned * own.height || tilt > rules.most_aligned / 2) return;
  if (shapes.view()[i].size > 4 || own.height > kTallest * guide.height) return;
  const float x = dot(own.centre, guide.direction), y = cross(guide.direction, own.centre);
  shapes.set_quad(i, quad_over(guide.direction, Span{x, x}.shrunk(-own.length / 2), Span{y, y}.shrunk(-own.height / 2)).data());
}

}  // namespace

void align_slopes(Text& text, const Rules& rules) {
  if (rules.most_aligned == 0) return;
  const Shapes lines = text.lines.view();
  const std::optional<Bar> row = typical_row(lines, rules);
  if (!row) return;
  for (int i = 0; i < lines.size; ++i) {
    if (!is_row(lines[i])) align(text.lines, i, *row, rules);
  }
  for (int i = 0; i < count(text.line_of); ++i) {
    if (lines[text.line_of[i]].size == 4) align(text.words, i, Bar(lines.quad(text.line_of[i])), rules);
  }
}

}  // namespace gtd::selection

#include "geometry/overlaps.h"
#include "selection/selection.h"

namespace gtd::selection {

void keep_apart(NewShapes& lines, const Rules& rules) {
  if (rules.most_trimmed == 0) return;
  const Shapes shapes = lines.view();
  std::vector<Span> trims(shapes.size, {0, 0});  // at the top and at the bottom
  for (const auto& [own, other, shared] : find_overlaps(shapes, shapes)) {
    if (own == other || shapes[own].size > 4 || shapes[other].size > 4 || shapes.scores[other] < rules.bar) continue;
    const Bar a(shapes.quad(own)), b(shapes.quad(other));
    const Point down = turned_clockwise(a.direction);
    const float depth = shared / std::max(a.extent(a.direction).overlap(b.extent(a.direction)), 1.f);
    const bool neighbours = a.directed && b.directed && dot(a.direction, b.direction) > 0.995f;
    if (!neighbours || depth > 0.4f * std::min(a.height, b.height)) continue;
    float& trim = dot(b.centre - a.centre, down) < 0 ? trims[own].low : trims[own].high;
    trim = std::clamp(depth / 2, trim, rules.most_trimmed * a.height);
  }
  for (int i = 0; i < shapes.size; ++i) {
    if (trims[i].low + trims[i].high == 0) continue;
    const Bar bar(shapes.quad(i));
    const Span y = bar.extent(turned_clockwise(bar.direction));
    const auto quad = quad_over(bar.direction, bar.extent(bar.direction), {y.low + trims[i].low, y.high - trims[i].high});
    std::copy(quad.begin(), quad.end(), lines.points.begin() + lines.starts[i]);
    std::copy(quad.begin(), quad.end(), lines.quads.begin() + std::ptrdiff_t{4} * i);
  }
}

}  // namespace gtd::selection

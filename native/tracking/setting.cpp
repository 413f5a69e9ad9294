#include "tracking/setting.h"

namespace gtd::tracking {

std::optional<Point> Setting::shift_of(const Box& line) const {
  const auto shift = changes ? changes->exact_shift(line.moved({-picture.x.low, -picture.y.low})) : std::nullopt;
  return shift ? std::optional(shift->point()) : std::nullopt;
}

View Setting::view_of(const Box& line, float thickness) const {
  View view{picture};
  for (int i = 0; changes && i < count(changes->panes); ++i) {
    const changes::Pane& pane = changes->panes[i];
    const Point centre{line.x.middle() - picture.x.low, line.y.middle() - picture.y.low};
    if (!pane.rect().holds(static_cast<int>(centre.x), static_cast<int>(centre.y))) continue;
    view.rolls |= pane.shift.y != 0;
    float* const sides[] = {&view.box.x.low, &view.box.y.low, &view.box.x.high, &view.box.y.high};
    const float own[] = {line.x.low, line.y.low, line.x.high, line.y.high};
    for (int side = 0; side < 4; ++side) {
      const float at = static_cast<float>(pane.sides[side]) + (side % 2 ? picture.y.low : picture.x.low);
      // A line that reaches well across an edge is not cut by it.
      const float beyond = side < 2 ? at - own[side] : own[side] - at;
      if (pane.kinds[side] == changes::Side::kEdge && beyond < thickness) *sides[side] = at;
    }
  }
  view.cuts_across = reaches_end(line.y, view.box.y, thickness);
  view.cuts_off = view.cuts_across || reaches_end(line.x, view.box.x, thickness);
  return view;
}

}  // namespace gtd::tracking

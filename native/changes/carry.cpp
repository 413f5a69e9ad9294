// Carries shapes along with the blocks that they lie on.
#include "changes/changes.h"

namespace gtd::changes {
namespace {

// Of the blocks along a box's middle. Those at its rim may show only the picture behind a subtitle.
std::optional<Point> median_shift(const Changes& changes, const Box& box) {
  const float rim = std::min(box.x.size(), box.y.size()) / 2;
  std::vector<float> across, down;
  changes.grid.for_each(changes.grid.cells_under({box.x.shrunk(rim), box.y.shrunk(rim)}), [&](int i) {
    const Point shift = changes.blocks[i].shift.point();
    if (!changes.blocks[i].is_stale()) across.push_back(shift.x), down.push_back(shift.y);
  });
  return across.empty() ? std::nullopt : std::optional(Point{median(across), median(down)});
}

// The blocks that a box lands on must have come from where it was. Else it has left its pane, or is computed anew.
std::optional<Point> drift_of(const Changes& changes, const Box& box) {
  const Point guess = median_shift(changes, box).value_or(changes.drift->point());
  const std::optional<Point> shift = median_shift(changes, box.moved(guess));
  return shift && norm(*shift - guess) < kBlock / 2 ? shift : std::nullopt;
}

// Whether a shift is taking a span out of a frame of that `size`.
bool leaves(Span span, int size, int shift) { return shift < 0 ? span.low < 0 : shift > 0 && span.high > static_cast<float>(size); }

// Whether the blocks show that a box has made this shift, or with none that it has stayed.
bool follows(const Changes& changes, const Box& box, Shift shift, bool* torn) {
  const Grid& grid = changes.grid;
  const Box place = box.moved(shift.point());
  const auto objects = [&](const Block& block) { return shift ? !(block.shift == shift) : block.fate == Fate::kMoved; };
  bool supported = false, opposed = false;
  grid.for_each(grid.cells_under(place), [&](int i) {
    const Block& block = changes.blocks[i];
    if (block.is_stale()) return;
    supported |= block.shift == shift && (!shift || block.fate == Fate::kMoved);
    opposed |= objects(block);
  });
  if (!supported) return !shift && !opposed;
  const bool is_leaving = leaves(place.x, grid.frame.right, shift.x) || leaves(place.y, grid.frame.bottom, shift.y);
  const Rect inner = Rect{0, 0, grid.columns, grid.rows}.grown(-1, -1);
  grid.for_each(grid.cells_under(place), [&](int i) {
    torn[i] |= objects(changes.blocks[i]) || (is_leaving && !inner.meets(grid.cell(i)));
  });
  return true;
}

}  // namespace

NewShapes Changes::carry(const Shapes& shapes, Point scale, float border, bool* torn) const {
  NewShapes carried;
  for (int i = 0; i < shapes.size; ++i) {
    const auto add = [&](Point by) {
      carried.add(shapes[i], shapes.quad(i), shapes.scores[i], [&](Point point) { return point + Point{by.x / scale.x, by.y / scale.y}; });
    };
    const auto [x, y] = shapes[i].box().moved({-border, -border});
    const Box box{{x.low * scale.x, x.high * scale.x}, {y.low * scale.y, y.high * scale.y}};
    if (drift) {
      if (const std::optional<Point> shift = drift_of(*this, box)) add(*shift);
      continue;
    }
    // Where rows repeat, a shape may both stay and move.
    if (follows(*this, box, {}, torn)) add({0, 0});
    for (const Motion& motion : motions) {
      if (follows(*this, box, motion.shift, torn)) add(motion.shift.point());
    }
  }
  return carried;
}

std::optional<Shift> Changes::exact_shift(const Box& box) const {
  Shift shift;
  bool exact = true;
  grid.for_each(grid.cells_under(box), [&](int i) {
    exact &= blocks[i].fate <= Fate::kMoved;
    if (blocks[i].fate == Fate::kMoved) shift = blocks[i].shift;
  });
  grid.for_each(grid.cells_under(box), [&](int i) { exact &= !shift || blocks[i].shift == shift; });
  return exact ? std::optional(shift) : std::nullopt;
}

}  // namespace gtd::changes

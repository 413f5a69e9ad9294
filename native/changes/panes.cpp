#include "changes/panes.h"

#include <cstdlib>

namespace gtd::changes {
namespace {

constexpr int kMostPanes = 8;
constexpr int kSmear = 3;  // pixels

// Whether a stroke ends at (x, y) in one frame, but goes on in the other, where it lies further `inwards`.
bool is_cut_at(const FramePair& pair, int x, int y, Shift inwards, Shift shift, int tolerance) {
  const bool enters = dot(shift.point(), inwards.point()) > 0;
  const Image &at_edge = enters ? pair.before : pair.now, &inside = enters ? pair.now : pair.before;
  const Shift by = enters ? shift : -shift;
  if (!pair.grid.frame.holds(x - inwards.x, y - inwards.y) || !pair.grid.frame.holds(x + by.x, y + by.y)) return false;
  const uint8_t *end = at_edge.at(x, y), *beyond = at_edge.at(x - inwards.x, y - inwards.y);
  return distance(end, beyond) > tolerance && distance(end, inside.at(x + by.x, y + by.y)) <= tolerance &&
         distance(beyond, inside.at(x + by.x - inwards.x, y + by.y - inwards.y)) > tolerance;
}

// Moves one side of the pane inwards, up to the first pixels that changed.
void close_in(const FramePair& pair, const Changes& changes, int tolerance, int side, Pane& pane) {
  const int axis = side % 2, step = side < 2 ? 1 : -1;
  const Shift inwards = axis ? Shift{0, step} : Shift{step, 0};
  for (; pane.sides[axis + 2] - pane.sides[axis] > 1; pane.sides[side] += step) {
    const int at = pane.sides[side] - side / 2;
    for (int along = pane.sides[1 - axis]; along < pane.sides[3 - axis]; ++along) {
      const int x = axis ? along : at, y = axis ? at : along;
      if (changes.blocks[y / kBlock * pair.grid.columns + x / kBlock].fate == Fate::kSame) {
        along |= kBlock - 1;
      } else if (distance(pair.now.at(x, y), pair.before.at(x, y)) > tolerance) {
        pane.kinds[side] = std::max(pane.kinds[side], is_cut_at(pair, x, y, inwards, pane.shift, tolerance) ? Side::kEdge : Side::kEnd);
      }
    }
    if (pane.kinds[side] != Side::kRough) return;
  }
}

void merge(Pane& pane, const Pane& earlier) {
  for (int side = 0; side < 4; ++side) {
    const int beyond = (earlier.sides[side] - pane.sides[side]) * (side < 2 ? -1 : 1);
    // An edge outranks an end just beyond it, since a codec smears.
    const Side kind = pane.kinds[side], earlier_kind = earlier.kinds[side];
    const bool by_kind = kind != earlier_kind && (std::min(kind, earlier_kind) == Side::kRough || std::abs(beyond) <= kSmear);
    const bool keeps = by_kind ? earlier_kind > kind : beyond > 0;
    if (keeps) pane.sides[side] = earlier.sides[side], pane.kinds[side] = earlier.kinds[side];
  }
}

bool is_replaced(const Pane& pane, const Changes& changes) {
  int balance = 0;
  changes.grid.for_each(changes.grid.cells_under(pane.rect()), [&](int i) { balance += changes.blocks[i].fate == Fate::kNew ? 3 : -1; });
  return balance > 0;
}

}  // namespace

void follow_panes(const FramePair& pair, const Changes& changes, int tolerance, std::vector<Pane>& panes) {
  const auto drop_if = [&](auto test) { panes.erase(std::remove_if(panes.begin(), panes.end(), test), panes.end()); };
  for (Pane& pane : panes) pane.shift = {};
  if (changes.drift) return panes.clear();
  for (const auto& [shift, cells] : changes.motions) {
    const Rect around = pair.grid.pixels(cells).grown(std::abs(shift.x), std::abs(shift.y));
    // Nothing scrolls both ways at once, so that is a window, and takes its panes along.
    const bool dragged = shift.x && shift.y;
    const Rect rect = around.grown(shift.x ? kBlock : 0, shift.y ? kBlock : 0) & pair.grid.frame;
    Pane pane{{rect.left, rect.top, rect.right, rect.bottom}, {}, shift};
    for (int side = shift.x ? 0 : 1; !dragged && side < 4; side += 2) close_in(pair, changes, tolerance, side, pane);
    drop_if([&](const Pane& earlier) {
      const bool same = 2 * (earlier.rect() & pane.rect()).area() > std::min(earlier.rect().area(), pane.rect().area());
      if (same) merge(pane, earlier);
      return same;
    });
    if (!dragged) panes.push_back(pane);
  }
  drop_if([&](const Pane& pane) { return !pane.shift && is_replaced(pane, changes); });
  if (count(panes) > kMostPanes) panes.erase(panes.begin(), panes.end() - kMostPanes);
}

}  // namespace gtd::changes

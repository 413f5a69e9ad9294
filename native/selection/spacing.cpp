#include "geometry/overlaps.h"
#include "selection/selection.h"

namespace gtd::selection {
namespace {

// Where the words that gave a line its score lie along a direction.
Span words_along(const Text& text, int line, Point direction, float bar) {
  const Shapes words = text.words_of(line);
  Span all;
  for (int i = 0; i < words.size; ++i) {
    if (words.scores[i] >= std::min(bar, text.lines.scores[line])) all.add(Bar(words.quad(i)).extent(direction));
  }
  return all;
}

// A line that runs across a gap onto its neighbour's end stops between their words.
void stop_short(const Text& text, int own, int other, Span theirs, Point direction, float bar, Span& x) {
  const Span own_words = words_along(text, own, direction, bar), their_words = words_along(text, other, direction, bar);
  if (theirs.low < x.low && theirs.high < x.high) {
    x.low = std::max(x.low, std::min(std::max((x.low + theirs.high) / 2, their_words.high), own_words.low));
  } else if (theirs.low > x.low && theirs.high > x.high) {
    x.high = std::min(x.high, std::max(std::min((x.high + theirs.low) / 2, their_words.low), own_words.high));
  }
}

}  // namespace

void keep_apart(Text& text, const Rules& rules) {
  if (rules.most_trimmed == 0) return;
  const Shapes lines = text.lines.view();
  std::vector<std::optional<Box>> rooms(lines.size);  // what each has left, seen along its direction
  for (const auto& [own, other, shared] : find_overlaps(lines, lines)) {
    if (own == other || lines[own].size > 4 || lines[other].size > 4 || lines.scores[other] < rules.bar) continue;
    const Bar a(lines.quad(own)), b(lines.quad(other));
    const Point down = turned_clockwise(a.direction);
    const Span x = a.extent(a.direction), y = a.extent(down), theirs = b.extent(a.direction);
    const float depth = shared / std::max(x.overlap(theirs), 1.f), height = std::min(a.height, b.height);
    const float parallel = dot(a.direction, b.direction);
    const bool stacked = a.directed && b.directed && parallel > 0.995f && depth <= 0.4f * height;
    if (!stacked && (parallel < 0.98f || depth < 0.6f * std::max(a.height, b.height))) continue;
    Box& room = rooms[own] ? *rooms[own] : rooms[own].emplace(Box{x, y});
    const float trim = std::min(depth / 2, rules.most_trimmed * a.height);
    if (!stacked) {
      stop_short(text, own, other, theirs, a.direction, rules.bar, room.x);
    } else if (dot(b.centre - a.centre, down) < 0) {
      room.y.low = std::max(room.y.low, y.low + trim);
    } else {
      room.y.high = std::min(room.y.high, y.high - trim);
    }
  }
  for (int i = 0; i < lines.size; ++i) {
    if (!rooms[i]) continue;
    text.lines.set_quad(i, quad_over(Bar(lines.quad(i)).direction, rooms[i]->x, rooms[i]->y).data());
  }
}

}  // namespace gtd::selection

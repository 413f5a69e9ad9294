#include "layout/region.h"

#include <tuple>
#include <utility>

namespace gtd::layout {
namespace {

constexpr int kMostRunsInRow = 7;
// Gaps, in text heights: between the lines of one cell, and from them to one half way between them.
constexpr float kWidestLeading = 0.7f, kStaggered = -0.1f;

// The way that most of the text runs.
Point main_direction(const std::vector<TextLine>& lines, const std::vector<int>& members) {
  // Doubled angles make opposite directions agree, and perpendicular ones cancel. Shapes with no
  // direction vote for the horizontal, so that one "I" among digits does not turn the page.
  Point doubled{0, 0};
  for (const int member : members) {
    const Bar& bar = lines[member].bar;
    const Point d = bar.directed ? bar.direction : Point{1, 0};
    doubled = doubled + Point{d.x * d.x - d.y * d.y, 2 * d.x * d.y} * bar.length;
  }
  const float rough_angle = std::atan2(doubled.y, doubled.x) / 2;
  const Point rough{std::cos(rough_angle), std::sin(rough_angle)};

  // The median slope, by length, ignores a stamp or a slanted label.
  std::vector<std::pair<float, float>> slopes;
  float remaining = 0;
  for (const int member : members) {
    const Bar& bar = lines[member].bar;
    const float along = dot(rough, bar.direction);
    if (!bar.directed || std::abs(along) < 0.7f) continue;
    slopes.emplace_back(cross(rough, bar.direction) / along, bar.length);
    remaining += bar.length / 2;
  }
  std::sort(slopes.begin(), slopes.end());
  for (const auto& [slope, length] : slopes) {
    if ((remaining -= length) > 0) continue;
    const Point direction = rough + turned_clockwise(rough) * slope;
    return readable(direction * (1 / norm(direction)));
  }
  return {1, 0};
}

struct Run {
  int first, last;
  Span y;
};

// Joins two runs that are one uneven row: they overlap, and stand clear of all others.
std::vector<Run> join_uneven_rows(const std::vector<Run>& runs, const std::vector<Item>& items) {
  const auto touch = [&](int upper) {
    return upper >= 0 && upper + 1 < count(runs) && runs[upper].y.overlap(runs[upper + 1].y) > 0;
  };
  const auto side_by_side = [&](const Run& upper, const Run& lower) {
    std::vector<Span> spans;
    for (int i = upper.first; i < lower.last; ++i) spans.push_back(items[i].core_x());
    std::sort(spans.begin(), spans.end(), [](Span a, Span b) { return a.low < b.low; });
    const auto collide = [](Span a, Span b) { return a.overlap(b) > 0; };
    return std::adjacent_find(spans.begin(), spans.end(), collide) == spans.end();
  };
  std::vector<Run> joined;
  for (int i = 0; i < count(runs); ++i) {
    joined.push_back(runs[i]);
    if (touch(i) && !touch(i - 1) && !touch(i + 1) && side_by_side(runs[i], runs[i + 1])) {
      joined.back().last = runs[++i].last;
      joined.back().y.add(runs[i].y);
    }
  }
  return joined;
}

// Whether the lines stand in stacks of unlike heights that are centred on each other.
bool has_centred_cells(const Run& run, const std::vector<Item>& items, float height) {
  std::vector<Item> sorted(items.begin() + run.first, items.begin() + run.last);
  std::sort(sorted.begin(), sorted.end(), [](const Item& a, const Item& b) { return a.x.low < b.x.low; });
  float lowest = kInfinity;
  for (auto item = sorted.begin(); item != sorted.end();) {
    Span x = item->core_x(), y = item->y;
    for (; item != sorted.end() && item->core_x().low <= x.high; ++item) x.add(item->core_x()), y.add(item->y);
    if (std::abs(y.middle() - run.y.middle()) > 0.2f * height) return false;
    lowest = std::min(lowest, y.size());
  }
  return lowest < run.y.size() - 0.8f * height;
}

// Joins the runs of a table's row in which the text of some cells wraps.
std::vector<Run> join_wrapped_rows(const std::vector<Run>& runs, const std::vector<Item>& items, float height) {
  const auto gap_above = [&](int i) { return i == 0 || i == count(runs) ? kInfinity : -runs[i].y.overlap(runs[i - 1].y) / height; };
  std::vector<Run> joined;
  for (int first = 0, last = 1; first < count(runs); first = last++) {
    Run whole = joined.emplace_back(runs[first]);
    // A line between two others shows the centring. One that is level with the second of three does not.
    const bool is_staggered = gap_above(first + 1) < kStaggered;
    const float clear = is_staggered ? kStaggered : kWidestLeading;
    if (gap_above(first) < clear) continue;
    for (int end = first + 2; end <= first + kMostRunsInRow && gap_above(end - 1) < kWidestLeading; ++end) {
      whole.last = runs[end - 1].last, whole.y.add(runs[end - 1].y);
      if (gap_above(end) < clear) continue;
      if (has_centred_cells(whole, items, height)) joined.back() = whole, last = end;
      break;
    }
  }
  return joined;
}

}  // namespace

Region::Region(const std::vector<TextLine>& lines, const std::vector<int>& members)
    : direction(main_direction(lines, members)) {
  std::vector<float> heights;
  items.reserve(members.size());
  for (const int member : members) {
    const Bar& bar = lines[member].bar;
    const Span x = bar.extent(direction), y = bar.extent(turned_clockwise(direction));
    const bool crossing = bar.directed && std::abs(dot(bar.direction, direction)) < 0.7f;
    heights.push_back(bar.directed ? bar.height : y.size());
    items.push_back({member, lines[member].words, x, y, heights.back(), crossing});
  }
  text_height = median(heights);

  std::sort(items.begin(), items.end(),
            [](const Item& a, const Item& b) { return a.core_y().low < b.core_y().low; });
  std::vector<Run> runs;
  float reach = -kInfinity;
  for (int i = 0; i < count(items); ++i) {
    if (items[i].core_y().low > reach) runs.push_back({i, i, {}});
    runs.back().last = i + 1;
    runs.back().y.add(items[i].y);
    reach = std::max(reach, items[i].core_y().high);
  }

  for (const Run& run : join_uneven_rows(join_wrapped_rows(runs, items, text_height), items)) {
    std::sort(items.begin() + run.first, items.begin() + run.last,
              [](const Item& a, const Item& b) {
                return std::make_tuple(a.core_x().low, a.y.low) <
                       std::make_tuple(b.core_x().low, b.y.low);
              });
    const int first_cell = count(cells);
    for (int i = run.first; i < run.last; ++i) {
      if (i == run.first || items[i].core_x().low > cells.back().x.high)
        cells.push_back({i, i, {}});
      cells.back().last = i + 1;
      cells.back().x.add(items[i].core_x());
    }
    bands.push_back({first_cell, count(cells), run.y});
  }
}

}  // namespace gtd::layout

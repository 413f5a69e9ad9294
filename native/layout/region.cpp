#include "layout/region.h"

#include <tuple>
#include <utility>

namespace gtd::layout {
namespace {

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

// Whether the leftmost line of a run stands alone in its column, half way between two rows of the others.
bool has_centred_head(const Run& run, const std::vector<Item>& items) {
  const auto first = items.begin() + run.first, last = items.begin() + run.last;
  const Item& head = *std::min_element(first, last, [](const Item& a, const Item& b) { return a.x.low < b.x.low; });
  if (run.y.size() < 1.8f * head.y.size() || std::abs(head.y.middle() - run.y.middle()) > 0.15f * head.y.size()) return false;
  return std::all_of(first, last, [&](const Item& item) {
    return &item == &head || (item.x.low > head.x.high && item.y.overlap(head.y) > 0.1f * head.y.size());
  });
}

// Joins the two or three runs of a table's row in which a cell's text wraps.
std::vector<Run> join_wrapped_rows(const std::vector<Run>& runs, const std::vector<Item>& items) {
  std::vector<Run> joined;
  for (int i = 0; i < count(runs); ++i) {
    Run whole = joined.emplace_back(runs[i]);
    for (int next = i + 1, end = std::min(i + 3, count(runs)); next < end; ++next) {
      whole.last = runs[next].last, whole.y.add(runs[next].y);
      if (has_centred_head(whole, items)) joined.back() = whole, i = next;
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

  for (const Run& run : join_uneven_rows(join_wrapped_rows(runs, items), items)) {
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

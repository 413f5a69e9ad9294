#include "zoom/windows.h"

#include "reading/straighten.h"

namespace gtd::zoom {
namespace {

using frames::kBlock;

constexpr int kNeighbours = 8;  // a doubt may share the window of one of so many before it
constexpr reading::Colour kOutside{128, 128, 128};

Window window_around(const Patch& patch, const Rules& rules) {
  const Box& box = patch.box;
  const float pixels = rules.factor * rules.kernels.stride;  // of a window, for each of the level's samples
  const auto blocks = [&](Span span) { return int(std::ceil((span.size() * pixels + 2 * rules.margin) / kBlock)); };
  const auto around = [&](Span span) {
    const float size = float(blocks(span) * kBlock) / pixels, low = std::round(span.middle() - size / 2);
    return Span{low, low + size};
  };
  return {{patch.direction, {around(box.x), around(box.y)}}, blocks(box.y), blocks(box.x)};
}

void join_neighbours(std::vector<Doubt>& doubts, const Rules& rules) {
  std::vector<Doubt> joined;
  const auto cost = [&](const Patch& patch) { return window_around(patch, rules).blocks(); };
  for (const Doubt& doubt : doubts) {
    const auto with = [&](Patch patch) { return patch.box.add(doubt.patch.box), patch; };
    const auto is_worth_sharing = [&](const Doubt& other) {
      const bool are_level = other.patch.direction.y == 0 && doubt.patch.direction.y == 0;
      return are_level && cost(with(other.patch)) <= cost(other.patch) + cost(doubt.patch);
    };
    const auto other = std::find_if(joined.end() - std::min(count(joined), kNeighbours), joined.end(), is_worth_sharing);
    if (other == joined.end()) {
      joined.push_back(doubt);
    } else {
      *other = {with(other->patch), std::min(other->score, doubt.score)};
    }
  }
  doubts = std::move(joined);
}

}  // namespace

Windows::Windows(const decode::BlockMaps& maps, const Rules& given) : rules(given) {
  std::vector<Doubt> doubts = find_doubts(maps, rules);
  join_neighbours(doubts, rules);
  std::stable_sort(doubts.begin(), doubts.end(), [](const Doubt& a, const Doubt& b) { return a.score < b.score; });
  for (const Doubt& doubt : doubts) {
    const Window window = window_around(doubt.patch, rules);
    if (blocks + window.blocks() > rules.most_blocks) continue;
    all.push_back(window), blocks += window.blocks(), columns = std::max(columns, window.columns);
  }
  // In shelves. The engine takes the unused blocks between them for zero, so that no window sees another.
  columns = std::max(columns, int(std::sqrt(float(blocks))));
  int row = 0, column = 0;
  for (Window& window : all) {
    if (column + window.columns > columns) row = rows + 1, column = 0;
    window.row = row, window.column = column;
    column += window.columns + 1, rows = std::max(rows, row + window.rows);
  }
}

void Windows::draw(const frames::Image& image, const frames::Canvas& sheet, bool* mask, frames::ThreadPool* pool) const {
  engine::share_out(pool, count(all), 1, [&](int first, int end) {
    for (int i = first; i < end; ++i) {
      const Window& window = all[i];
      const auto corner = [&](float along, float across) { return window.view.at(along, across) * rules.kernels.stride; };
      const auto [x, y] = window.view.box;
      const Point view[]{corner(x.low, y.low), corner(x.high, y.low), corner(x.high, y.high), corner(x.low, y.high)};
      const frames::Canvas canvas{sheet.at(kBlock * window.column, kBlock * window.row), kBlock * window.rows, kBlock * window.columns, sheet.row_stride};
      reading::straighten(image, Track({view, 4}), {0, 0}, canvas, &kOutside);
      for (int row = window.row; row < window.row + window.rows; ++row) std::fill_n(mask + row * columns + window.column, window.columns, true);
    }
  }, 1);
}

}  // namespace gtd::zoom

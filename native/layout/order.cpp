#include "layout/order.h"

#include <numeric>

#include "layout/columns.h"

namespace gtd::layout {
namespace {

// Deeper than any real page nests, and a bound on time and stack for any other.
constexpr int kMaxDepth = 16;
constexpr float kWidestJustifiedSpace = 4;  // text heights
constexpr int kNearbyLines = 24;  // before and after, in the reading order

struct Placed {
  int line;
  Point direction;  // its own or, if it shows none, that of the text around it
};

// Cuts a page into columns and bands, and those again, until rows are left.
class Reader {
 public:
  explicit Reader(const std::vector<TextLine>& lines) : lines_(lines) {}

  std::vector<Placed> read_all() {
    std::vector<int> all(lines_.size());
    std::iota(all.begin(), all.end(), 0);
    read(all, 0);
    return std::move(order_);
  }

 private:
  void read(const std::vector<int>& members, int depth) {
    if (members.empty()) return;
    Region region(lines_, members);
    if (depth >= kMaxDepth) return read_rows(region, 0, count(region.items));
    const std::vector<Section> sections = find_column_sections(region);
    if (sections.empty()) {
      for (const Band& band : region.bands) read_band(region, band, depth);
      return;
    }
    int done = 0;
    for (const Section& section : sections) {
      const int first = region.first_item(section.first), last = region.last_item(section.last - 1);
      read(lines_of(region, done, first), depth + 1);
      std::vector<std::vector<int>> columns(section.cuts.size() + 1);
      for (int i = first; i < last; ++i) {
        const Item& item = region.items[i];
        const auto cut =
            std::lower_bound(section.cuts.begin(), section.cuts.end(), item.x.middle());
        columns[cut - section.cuts.begin()].push_back(item.line);
      }
      for (const auto& column : columns) read(column, depth + 1);
      done = last;
    }
    read(lines_of(region, done, count(region.items)), depth + 1);
  }

  void read_band(Region& region, const Band& band, int depth) {
    const Cell *first = &region.cells[band.first], *last = first + (band.last - band.first);
    if (is_crooked_table(region, first, last))
      return read_rows(region, first->first, last[-1].last);
    const auto crosses = [&](const Cell* cell) { return region.items[cell->first].crossing; };
    for (const Cell* cell = first; cell != last; ++cell) {
      // Neighbouring lines that run across the page are a block with an order of its own.
      const int begin = cell->first;
      while (cell + 1 != last && crosses(cell) && crosses(cell + 1) &&
             cell[1].x.low - cell->x.high < 2 * region.items[cell->first].height) {
        ++cell;
      }
      if (cell->last - begin == 1 || cell->last - begin == count(region.items)) {
        read_rows(region, begin, cell->last);
      } else {
        read(lines_of(region, begin, cell->last), depth + 1);
      }
    }
  }

  // Rows that sag into each other make one band, with several tall cells of like text.
  static bool is_crooked_table(const Region& region, const Cell* first, const Cell* last) {
    int tall_cells = 0;
    Span heights;
    for (const Cell* cell = first; cell != last; ++cell) {
      tall_cells += cell->last - cell->first >= 3;
      for (int i = cell->first; i < cell->last; ++i) {
        heights.add({region.items[i].y.size(), region.items[i].y.size()});
      }
    }
    return tall_cells >= 2 && heights.high < 2 * heights.low;
  }

  void read_rows(Region& region, int first, int last) {
    const auto end = region.items.begin() + last;
    auto row = region.items.begin() + first;
    std::sort(row, end, [](const Item& a, const Item& b) { return a.y.middle() < b.y.middle(); });
    while (row != end) {
      const auto next = std::find_if(row + 1, end, [&](const Item& item) {
        return item.y.middle() - row->y.middle() > 0.55f * std::min(item.y.size(), row->y.size());
      });
      std::sort(row, next, [](const Item& a, const Item& b) { return a.x.low < b.x.low; });
      for (; row != next; ++row) {
        const Bar& bar = lines_[row->line].bar;
        // One descender tilts a short word's outline, and that slope would miss the rest of its row.
        const bool own = bar.directed && bar.length * std::abs(cross(bar.direction, region.direction)) > 0.4f * bar.height;
        order_.push_back({row->line, own ? bar.direction : region.direction});
      }
    }
  }

  static std::vector<int> lines_of(const Region& region, int first, int last) {
    std::vector<int> members;
    for (int i = first; i < last; ++i) members.push_back(region.items[i].line);
    return members;
  }

  const std::vector<TextLine>& lines_;
  std::vector<Placed> order_;
};

// Consecutive lines that stand close together on one baseline.
struct Row {
  int first;            // position in the reading order
  Bar bar;              // its direction is the row's, even if that is the shorter side
  bool shared = false;  // other text stands beside it, as in a table
  bool follows = false;  // it is the next cell of a table's row
};

// Row `b` in the view of row `a`.
struct Relation {
  Span a_x, b_x;
  float pitch, height;
  bool alike;

  Relation(const Bar& a, const Bar& b)
      : a_x(a.extent(a.direction)),
        b_x(b.extent(a.direction)),
        pitch(cross(a.direction, b.centre - a.centre)),
        height(std::max(a.height, b.height)),
        // Ink without ascenders and descenders is little over half as high as ink with both.
        alike(dot(a.direction, b.direction) > 0.96f &&
              height < 1.7f * std::min(a.height, b.height)) {}

  bool level() const { return std::abs(pitch) < 0.5f * height; }
  bool stacked() const {
    return alike && pitch > 0 && pitch < 2.2f * height && a_x.overlap(b_x) > 0;
  }
};

// Each line in its turn, as a bar that runs the way it is read.
std::vector<Bar> bars_in_turn(const std::vector<TextLine>& lines, const std::vector<Placed>& order) {
  std::vector<Bar> bars;
  for (const Placed& placed : order) {
    Bar& bar = bars.emplace_back(lines[placed.line].bar);
    if (std::abs(dot(bar.direction, placed.direction)) < 0.7f) std::swap(bar.length, bar.height);
    bar.direction = placed.direction;
  }
  return bars;
}

// However narrow the gap before it, a line begins a cell if later cells of other rows begin flush with it.
bool begins_cell(const std::vector<Bar>& bars, int i) {
  if (bars[i - 1].length < 2 * bars[i - 1].height) return false;  // a bullet or a number
  int flush = 0;
  for (int other = std::max(i - kNearbyLines, 1); other < std::min(i + kNearbyLines, count(bars)); ++other) {
    const Relation relation(bars[i], bars[other]);
    flush += !relation.level() && std::abs(relation.a_x.low - relation.b_x.low) < 0.25f * relation.height &&
             Relation(bars[other - 1], bars[other]).level();
  }
  return flush >= 2;
}

// Justified text can have spaces as wide as a table's gaps. Such a row lies between two that have none,
// and ends flush with the upper one. Gives its end, or else `first`.
int end_of_justified_row(const std::vector<Bar>& bars, int first) {
  const auto is_beside_next = [&](int i) { return i >= 0 && i + 1 < count(bars) && Relation(bars[i], bars[i + 1]).level(); };
  if (first == 0 || !is_beside_next(first) || is_beside_next(first - 1) || is_beside_next(first - 2)) return first;
  int last = first;
  for (; is_beside_next(last); ++last) {
    const Relation next(bars[last], bars[last + 1]);
    if (-next.a_x.overlap(next.b_x) > kWidestJustifiedSpace * next.height) return first;
  }
  if (last + 1 == count(bars) || is_beside_next(last + 1)) return first;
  const Relation above(bars[first - 1], bars[last]), below(bars[first], bars[last + 1]);
  const bool is_flush = std::abs(above.a_x.high - above.b_x.high) < 0.4f * above.height &&
                        std::abs(below.a_x.low - below.b_x.low) < 0.4f * below.height;
  return is_flush && above.stacked() && below.stacked() && above.a_x.size() > 8 * above.height ? last + 1 : first;
}

std::vector<Row> join_rows(const std::vector<Bar>& bars) {
  std::vector<Row> rows;
  for (int i = 0, justified_end = 0; i < count(bars); ++i) {
    const bool is_justified = i < justified_end;
    if (!is_justified) justified_end = end_of_justified_row(bars, i);
    Row row{i, bars[i]};
    if (!rows.empty()) {
      Bar& previous = rows.back().bar;
      const Relation relation(previous, row.bar);
      const float gap = -relation.a_x.overlap(relation.b_x);
      const bool is_close = relation.level() && relation.alike && gap < 1.2f * relation.height;
      if (is_justified || (is_close && !begins_cell(bars, i))) {
        Span both = relation.a_x;
        both.add(relation.b_x);
        previous.centre =
            previous.centre + previous.direction * (both.middle() - relation.a_x.middle());
        previous.length = both.size();
        continue;
      }
      if (relation.level()) rows.back().shared = row.shared = true;
      // A cell whose text wraps may begin above a centred line beside it.
      const bool wraps = relation.alike && gap > 0 && relation.pitch < 0 && relation.pitch > -relation.height;
      row.follows = (relation.level() || wraps) && relation.b_x.middle() > relation.a_x.high;
    }
    rows.push_back(row);
  }
  return rows;
}

// The second line of a cell whose text wraps.
bool goes_on_in_cell(const Row& cell, const Row& row) {
  const Relation above(cell.bar, row.bar);
  return cell.follows && !row.shared && above.stacked() && above.pitch < 1.4f * above.height &&
         std::abs(above.a_x.low - above.b_x.low) < 0.5f * above.height && above.b_x.high < above.a_x.high;
}

bool starts_paragraph(const std::vector<Row>& rows, int i) {
  // From the row above; infinite where the two could not be one paragraph.
  const auto pitch = [&](int row) {
    if (row < 1 || row >= count(rows) || rows[row - 1].shared || rows[row].shared) return kInfinity;
    const Relation relation(rows[row - 1].bar, rows[row].bar);
    return relation.stacked() ? relation.pitch : kInfinity;
  };
  if (pitch(i) == kInfinity) return i == 0 || !goes_on_in_cell(rows[i - 1], rows[i]);
  const Relation above(rows[i - 1].bar, rows[i].bar);
  if (above.pitch > std::min(pitch(i - 1), pitch(i + 1)) + 0.45f * above.height) return true;
  // A first-line indent after a short last line; centred text never has both.
  return above.b_x.low > above.a_x.low + 0.7f * above.height &&
         above.b_x.high > above.a_x.high + above.height;
}

}  // namespace

Reading read_page(const std::vector<TextLine>& lines) {
  const std::vector<Placed> order = Reader(lines).read_all();
  const std::vector<Row> rows = join_rows(bars_in_turn(lines, order));
  Reading reading;
  for (const Placed& placed : order) reading.lines.push_back(placed.line);
  int paragraph = -1, row = -1;
  for (int i = 0; i < count(rows); ++i) {
    const int end = i + 1 < count(rows) ? rows[i + 1].first : count(order);
    reading.paragraphs.resize(end, paragraph += starts_paragraph(rows, i));
    reading.rows.resize(end, row += !rows[i].follows);
  }
  return reading;
}

}  // namespace gtd::layout

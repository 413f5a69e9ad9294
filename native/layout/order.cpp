#include "layout/order.h"

#include <numeric>

#include "layout/columns.h"

namespace gtd::layout {
namespace {

// Deeper than any real page nests, and a bound on time and stack for any other.
constexpr int kMaxDepth = 16;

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

std::vector<Row> join_rows(const std::vector<TextLine>& lines, const std::vector<Placed>& order) {
  std::vector<Row> rows;
  for (int i = 0; i < count(order); ++i) {
    Row row{i, lines[order[i].line].bar};
    if (std::abs(dot(row.bar.direction, order[i].direction)) < 0.7f) {
      std::swap(row.bar.length, row.bar.height);
    }
    row.bar.direction = order[i].direction;
    if (!rows.empty()) {
      Bar& previous = rows.back().bar;
      const Relation relation(previous, row.bar);
      const float gap = -relation.a_x.overlap(relation.b_x);
      if (relation.level() && relation.alike && gap < 1.2f * relation.height) {
        Span both = relation.a_x;
        both.add(relation.b_x);
        previous.centre =
            previous.centre + previous.direction * (both.middle() - relation.a_x.middle());
        previous.length = both.size();
        continue;
      }
      if (relation.level()) rows.back().shared = row.shared = true;
      row.follows = relation.level() && relation.b_x.middle() > relation.a_x.high;
    }
    rows.push_back(row);
  }
  return rows;
}

bool starts_paragraph(const std::vector<Row>& rows, int i) {
  // From the row above; infinite where the two could not be one paragraph.
  const auto pitch = [&](int row) {
    if (row < 1 || row >= count(rows) || rows[row - 1].shared || rows[row].shared) return kInfinity;
    const Relation relation(rows[row - 1].bar, rows[row].bar);
    return relation.stacked() ? relation.pitch : kInfinity;
  };
  if (pitch(i) == kInfinity) return true;
  const Relation above(rows[i - 1].bar, rows[i].bar);
  if (above.pitch > std::min(pitch(i - 1), pitch(i + 1)) + 0.45f * above.height) return true;
  // A first-line indent after a short last line; centred text never has both.
  return above.b_x.low > above.a_x.low + 0.7f * above.height &&
         above.b_x.high > above.a_x.high + above.height;
}

}  // namespace

Reading read_page(const std::vector<TextLine>& lines) {
  const std::vector<Placed> order = Reader(lines).read_all();
  const std::vector<Row> rows = join_rows(lines, order);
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

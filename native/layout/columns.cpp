// A gutter is a strip of white that runs down through several bands. It parts columns if there is
// running text on both sides, or if the two sides have no rows in common. Any other gutter
// belongs to a table, a form or a margin of line numbers. Lengths are in text heights.
#include "layout/columns.h"

#include <map>
#include <utility>

namespace gtd::layout {
namespace {

constexpr float kMinGutterWidth = 0.4f;
// A gutter ends after this many bands with nothing beside it, which keeps the search linear.
constexpr int kMaxIdleBands = 48;

struct Gutter {
  Span x;
  int first, last;            // the bands that it runs through
  int body_first, body_last;  // the same without a page's header and footer
};

// The cells of one band on either side of a gutter; either may be null.
struct Flanks {
  const Cell *left, *right;
};

class ColumnFinder {
 public:
  explicit ColumnFinder(const Region& region)
      : region_(region), height_(region.text_height), explored_(region.cells.size(), false) {}

  std::vector<Gutter> find() {
    const auto& bands = region_.bands;
    const auto& cells = region_.cells;
    for (int band = 0; band < count(bands); ++band) {
      const int first = bands[band].first, last = bands[band].last;
      for (int cell = first + 1; cell < last; ++cell) explore(band, cell - 1, cell);
      // Columns whose lines alternate never share a band.
      if (band + 1 < count(bands) && last < count(cells)) {
        explore(band, last - 1, last);
        explore(band, bands[band + 1].last - 1, first);
      }
    }
    return std::move(found_);
  }

 private:
  void explore(int band, int left, int right) {
    const Span left_x = region_.cells[left].x, right_x = region_.cells[right].x;
    Gutter gutter{{left_x.high, right_x.low}, band, band + 1, 0, 0};
    if (explored_[right] || gutter.x.size() <= kMinGutterWidth * height_) return;
    const Span surroundings{left_x.low, right_x.high};
    gutter.last = grow(gutter.x, band, 1, surroundings) + 1;
    gutter.first = grow(gutter.x, band, -1, surroundings);
    for (int passed = gutter.first; passed < gutter.last; ++passed) {
      // A wide gap may hold further gutters, so only the one next to the cell settles it.
      const Cell* cell = flanks(passed, gutter.x).right;
      if (cell && cell->x.low < right_x.high) explored_[cell - region_.cells.data()] = true;
    }
    find_body(gutter);
    if (parts_columns(gutter)) found_.push_back(gutter);
  }

  // Narrows `x` through the bands after `band`, and returns the last one that lets it pass.
  int grow(Span& x, int band, int step, Span surroundings) const {
    for (int idle = 0; idle < kMaxIdleBands; band += step) {
      const int next = band + step;
      if (next < 0 || next == count(region_.bands) || !narrow(x, next)) break;
      const auto [left, right] = flanks(next, x);
      const bool beside = (left && left->x.overlap(surroundings) > 0) ||
                          (right && right->x.overlap(surroundings) > 0);
      idle = beside ? 0 : idle + 1;
    }
    return band;
  }

  // Keeps the rightmost free part: lines end raggedly, but start flush against their gutter.
  bool narrow(Span& x, int band) const {
    const Cell* first = region_.cells.data() + region_.bands[band].first;
    float high = x.high;
    for (const Cell* cell = first_cell_from(band, x.high);; high = (--cell)->x.low) {
      const Span free{cell == first ? x.low : std::max(x.low, cell[-1].x.high), high};
      if (free.size() > kMinGutterWidth * height_) {
        x = free;
        return true;
      }
      if (free.low == x.low) return false;
    }
  }

  const Cell* first_cell_from(int band, float x) const {
    const Cell* cells = region_.cells.data();
    return std::partition_point(cells + region_.bands[band].first, cells + region_.bands[band].last,
                                [x](const Cell& cell) { return cell.x.low < x; });
  }

  Flanks flanks(int band, Span x) const {
    const Cell *cells = region_.cells.data(), *right = first_cell_from(band, x.middle());
    return {right == cells + region_.bands[band].first ? nullptr : right - 1,
            right == cells + region_.bands[band].last ? nullptr : right};
  }

  float gap_above(int band) const {
    if (band == 0 || band == count(region_.bands)) return kInfinity;
    return -region_.bands[band].y.overlap(region_.bands[band - 1].y) / height_;
  }

  // Leaves out rows that the gutter passes by chance: a running head, a page number, or the
  // heading of what follows.
  void find_body(Gutter& gutter) const {
    const auto is_row = [&](int band) { return region_.bands[band].y.size() < 3 * height_; };
    int first = gutter.first, last = gutter.last;
    if (last - first > 2 && is_row(first) && gap_above(first + 1) > 1.2f) {
      const Cell* right = flanks(first, gutter.x).right;
      first += right && right->x.low > gutter.x.high + 2 * height_;
    }
    if (last - first > 2 && is_row(last - 1)) {
      const float above = gap_above(last - 1);
      const bool leads_on = !flanks(last - 1, gutter.x).right && above > 1.3f * gap_above(last);
      const Band& band = region_.bands[last - 1];
      const bool is_number = last == count(region_.bands) && band.last - band.first == 1 && region_.cells[band.first].x.size() < 3 * height_;
      last -= above > 2.5f || ((leads_on || is_number) && above > 0.8f);
    }
    gutter.body_first = first;
    gutter.body_last = last;
  }

  bool parts_columns(const Gutter& gutter) {
    left_.clear();
    right_.clear();
    for (int band = gutter.body_first; band < gutter.body_last; ++band) {
      const auto [left, right] = flanks(band, gutter.x);
      collect(left, left_);
      collect(right, right_);
    }
    if (left_.size() < 2 || right_.size() < 2) return false;
    Span left_y, right_y;
    for (const Item* item : left_) left_y.add(item->y);
    for (const Item* item : right_) right_y.add(item->y);
    if (left_y.overlap(right_y) < height_ || take_turns(gutter)) return false;
    if (region_.direction.y > std::abs(region_.direction.x)) return true;  // vertical text has tiers, not tables
    if (are_justified_alike(gutter)) return true;
    const int left_fields = steady_words(left_), right_fields = steady_words(right_);
    const bool unlike = left_fields != right_fields;
    if (left_fields && right_fields && (unlike || !has_flush_edge(right_))) return rows_are_unrelated(gutter);
    if (is_prose(left_, unlike && left_fields) && is_prose(right_, unlike && right_fields)) return !has_narrow_column(gutter);
    return rows_are_unrelated(gutter);
  }

  void collect(const Cell* cell, std::vector<const Item*>& side) const {
    if (!cell) return;
    const auto begin = side.size();
    for (int i = cell->first; i < cell->last; ++i) side.push_back(&region_.items[i]);
    std::sort(side.begin() + static_cast<int>(begin), side.end(),
              [](const Item* a, const Item* b) { return a->y.middle() < b->y.middle(); });
  }

  // Narrow justified columns break into words at their wide spaces. But they are equally wide, and flush at the gutter.
  bool are_justified_alike(const Gutter& gutter) {
    if (std::min(left_.size(), right_.size()) < 8 || gutter.x.size() > 2.5f * height_) return false;
    const auto column_width = [&](const std::vector<const Item*>& side, float Span::*edge) {
      values_.clear();
      for (const Item* item : side) values_.push_back(item->x.*edge);
      if (quantile(values_, 0.75f) - quantile(values_, 0.25f) > 0.3f * height_) return 0.f;
      values_.clear();
      for (const Item* item : side) values_.push_back(item->x.size());
      return quantile(values_, 0.85f);
    };
    const float left = column_width(left_, &Span::high), right = column_width(right_, &Span::low);
    return left > 7 * height_ && std::abs(left - right) < 0.5f * height_ && !steady_words(left_) && !steady_words(right_);
  }

  // The messages of a chat are on two sides, but never next to each other.
  bool take_turns(const Gutter& gutter) const {
    bool previous_is_left = false;
    for (int band = gutter.body_first; band < gutter.body_last; ++band) {
      const auto [left, right] = flanks(band, gutter.x);
      const bool switched = band > gutter.body_first && previous_is_left != (left != nullptr);
      if ((left && right) || (switched && gap_above(band) < 0.2f)) return false;
      previous_is_left = left != nullptr;
    }
    return true;
  }

  // The number of words that nearly all lines have, as the fields of a listing or a date do; or 0.
  static int steady_words(const std::vector<const Item*>& side) {
    std::map<int, int> lines_by_words;
    for (const Item* item : side) {
      if (item->words > 1 && count(side) >= 6 && 5 * ++lines_by_words[item->words] >= 4 * count(side)) return item->words;
    }
    return 0;
  }

  // Running text begins or ends flush. What starts with a number that is set to the right does neither.
  bool has_flush_edge(const std::vector<const Item*>& side) {
    const auto is_flush = [&](float Span::*edge) {
      values_.clear();
      for (const Item* item : side) values_.push_back(item->x.*edge);
      return quantile(values_, 0.75f) - quantile(values_, 0.25f) < 0.3f * height_;
    };
    return is_flush(&Span::low) || is_flush(&Span::high);
  }

  // Running text has long lines, most of which fill their column, set close together.
  bool is_prose(const std::vector<const Item*>& side, bool has_fields) {
    const auto of_side = [&](float share, auto measure) {
      values_.clear();
      for (const Item* item : side) values_.push_back(measure(*item));
      return quantile(values_, share);
    };
    const auto width_of = [](const Item& item) { return item.x.size(); };
    const float height = of_side(0.5f, [](const Item& item) { return item.height; });
    const float width = of_side(0.75f, width_of);
    const float words =
        of_side(0.5f, [](const Item& item) { return static_cast<float>(item.words); });
    const float min_width = side.size() < 3 ? 12.0f : words >= 3 ? 6.0f : 9.0f;
    if (width < min_width * height || (width < 12 * height && has_fields)) return false;
    if (side.size() > 2 && of_side(0.4f, width_of) < 0.7f * width) return false;
    values_.clear();
    for (int i = 1; i < count(side); ++i) values_.push_back(side[i]->y.low - side[i - 1]->y.low);
    return quantile(values_, 0.4f) < (width > 15 * height ? 2.6f : 2.1f) * height;
  }

  // Two wordy columns next to a column of numbers are a table.
  bool has_narrow_column(const Gutter& gutter) const {
    int rows = 0;
    for (int band = gutter.body_first; band < gutter.body_last; ++band) {
      const Cell* first = region_.cells.data() + region_.bands[band].first;
      const Cell* last = region_.cells.data() + region_.bands[band].last;
      rows += last - first > 2 && std::any_of(first, last, [&](const Cell& cell) {
                return cell.last - cell.first == 1 && cell.x.size() < 5 * height_;
              });
    }
    return rows > 0.7f * static_cast<float>(gutter.body_last - gutter.body_first);
  }

  // As between a side bar and a page. In a table, even a crooked one, the cells of a row share a
  // band or lie at a steady offset from each other.
  bool rows_are_unrelated(const Gutter& gutter) {
    const auto& sparse = left_.size() < right_.size() ? left_ : right_;
    const auto& dense = left_.size() < right_.size() ? right_ : left_;
    if (sparse.size() < 5) return false;
    int one_to_one = 0, shared = 0;
    Span left_x, right_x;
    for (int band = gutter.body_first; band < gutter.body_last; ++band) {
      const auto [left, right] = flanks(band, gutter.x);
      if (left) left_x.add({region_.cells[region_.bands[band].first].x.low, left->x.high});
      if (right) right_x.add({right->x.low, region_.cells[region_.bands[band].last - 1].x.high});
      shared += region_.bands[band].y.overlap({sparse.front()->y.low, sparse.back()->y.high}) > 0;
      one_to_one +=
          left && right && left->last - left->first == 1 && right->last - right->first == 1;
    }
    if (std::min(left_x.size(), right_x.size()) < 5 * height_) return false;
    if (one_to_one >= 0.8f * static_cast<float>(shared)) return false;

    values_.clear();
    int nearest = 0, centred = 0;
    for (const Item* item : sparse) {
      const auto offset = [&](int i) { return dense[i]->y.middle() - item->y.middle(); };
      while (nearest + 1 < count(dense) && offset(nearest + 1) + offset(nearest) <= 0) ++nearest;
      if (std::abs(offset(nearest)) < 1.5f * height_) values_.push_back(offset(nearest));
      const int second = std::clamp(nearest + (offset(nearest) < 0 ? 1 : -1), 0, count(dense) - 1);
      centred += std::min(std::abs(offset(nearest)), std::abs(offset(nearest) + offset(second)) / 2) < 0.15f * height_;
    }
    if (values_.size() < 5) return false;
    const float usual = median(values_);
    const auto steady = std::count_if(values_.begin(), values_.end(), [&](float offset) {
      return std::abs(offset - usual) < 0.22f * height_;
    });
    if (static_cast<float>(steady) >= 0.6f * static_cast<float>(values_.size())) return false;
    // Lines that are centred beside cells whose text wraps come at an uneven pitch, and a menu's at an even one.
    values_.clear();
    for (int i = 1; i < count(sparse); ++i) values_.push_back(sparse[i]->y.middle() - sparse[i - 1]->y.middle());
    return 5 * centred < 4 * count(sparse) || quantile(values_, 0.85f) - quantile(values_, 0.15f) < 0.3f * height_;
  }

  const Region& region_;
  const float height_;
  std::vector<bool> explored_;  // per cell: a gutter on its left has been followed
  std::vector<Gutter> found_;
  std::vector<const Item*> left_, right_;  // the lines beside a gutter, top to bottom
  std::vector<float> values_;
};

}  // namespace

std::vector<Section> find_column_sections(const Region& region) {
  std::vector<Gutter> gutters = ColumnFinder(region).find();
  // The longest gutter rules its bands. Shorter ones are found again inside its columns.
  std::stable_sort(gutters.begin(), gutters.end(), [](const Gutter& a, const Gutter& b) {
    return a.body_last - a.body_first > b.body_last - b.body_first;
  });
  std::vector<Section> sections;
  std::vector<int> section_of(region.bands.size(), -1);
  for (const Gutter& gutter : gutters) {
    const auto first = section_of.begin() + gutter.body_first;
    const auto last = section_of.begin() + gutter.body_last;
    const auto taken = std::find_if(first, last, [](int section) { return section >= 0; });
    if (taken == last) {
      std::fill(first, last, count(sections));
      sections.push_back({gutter.body_first, gutter.body_last, {gutter.x.middle()}});
    } else if (Section& ruling = sections[*taken];
               gutter.first <= ruling.first && gutter.last >= ruling.last) {
      ruling.cuts.push_back(gutter.x.middle());
    }
  }
  for (Section& section : sections) std::sort(section.cuts.begin(), section.cuts.end());
  std::sort(sections.begin(), sections.end(),
            [](const Section& a, const Section& b) { return a.first < b.first; });
  return sections;
}

}  // namespace gtd::layout

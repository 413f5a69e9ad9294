// Lines sorted by the y of their centres, so that those near a place are found without a scan.
#pragma once

#include <algorithm>
#include <vector>

namespace gtd::tracking {

template <class Line>
class ByRow {
 public:
  struct Range {
    Line* const* begin() const { return first; }
    Line* const* end() const { return last; }

    Line *const *first, *const *last;
  };

  ByRow() = default;
  template <class Row>
  ByRow(std::vector<Line*> lines, Row row_of) : lines_(std::move(lines)) {
    std::stable_sort(lines_.begin(), lines_.end(), [&](Line* a, Line* b) { return row_of(*a) < row_of(*b); });
    for (Line* line : lines_) rows_.push_back(row_of(*line));
  }

  const std::vector<Line*>& all() const { return lines_; }
  Range around(float y, float reach) const {
    const auto first = std::lower_bound(rows_.begin(), rows_.end(), y - reach), last = std::upper_bound(first, rows_.end(), y + reach);
    return {lines_.data() + (first - rows_.begin()), lines_.data() + (last - rows_.begin())};
  }

 private:
  std::vector<Line*> lines_;
  std::vector<float> rows_;
};

}  // namespace gtd::tracking

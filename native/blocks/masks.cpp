#include "blocks/masks.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

namespace gtd::blocks {
namespace {

using Range = std::pair<int, int>;

// Marks each block of `result` for which the mask has a mark within its ranges of rows and columns.
template <class Rows, class Columns>
void gather(Mask mask, Rows rows_of, Columns columns_of, Grid<bool> result) {
  std::vector<Range> spans(result.columns);
  for (int x = 0; x < result.columns; ++x) spans[x] = columns_of(x);
  std::vector<int> before(mask.columns + 1);
  for (int y = 0; y < result.rows; ++y) {
    std::fill(before.begin(), before.end(), 0);
    for (auto [row, end] = rows_of(y); row < end; ++row) {
      const bool* marks = mask.row(row);
      for (int x = 0; x < mask.columns; ++x) before[x + 1] |= marks[x];
    }
    for (int x = 0; x < mask.columns; ++x) before[x + 1] += before[x];
    bool* marks = result.row(y);
    for (int x = 0; x < result.columns; ++x) marks[x] = before[spans[x].second] > before[spans[x].first];
  }
}

}  // namespace

void grow(Mask mask, int blocks, Grid<bool> result) {
  const auto around = [blocks](int size) {
    return [=](int at) { return Range(at - std::min(blocks, at), at + std::min(blocks, size - at - 1) + 1); };
  };
  gather(mask, around(mask.rows), around(mask.columns), result);
}

void regrid(Mask mask, double zoom_x, double zoom_y, Grid<bool> result) {
  const auto under = [](double zoom, double size) {
    return [=](int at) {
      return Range(static_cast<int>(std::min(at * zoom, size - 1)),
                   static_cast<int>(std::min(std::ceil((at + 1) * zoom), size)));
    };
  };
  gather(mask, under(zoom_y, mask.rows), under(zoom_x, mask.columns), result);
}

void add_marked(Grid<const Mark> marks, int zoom, int growth, Mark least, Grid<bool> result) {
  const auto for_each_block = [&](auto visit) {
    for (int y = 0, at = 0; y < result.rows; ++y) {
      const Mark* row = marks.row(y / zoom);
      for (int x = 0; x < result.columns; ++x) visit(at++, row[zoom == 1 ? x : x / zoom]);
    }
  };
  const auto size = static_cast<std::size_t>(result.rows) * result.columns;
  const auto sure = std::make_unique<bool[]>(size), near = std::make_unique<bool[]>(size);
  for_each_block([&](int at, Mark mark) { sure[at] = mark == kSure; });
  grow({sure.get(), result.rows, result.columns}, growth, {near.get(), result.rows, result.columns});
  for_each_block([&](int at, Mark mark) { result.marks[at] |= (mark == kFaint) | (near[at] & (mark >= least)); });
}

bool has_run(Mask mask, int length) {
  std::vector<int> down(mask.columns);
  for (int y = 0; y < mask.rows; ++y) {
    const bool* marks = mask.row(y);
    for (int x = 0, across = 0; x < mask.columns; ++x) {
      across = marks[x] ? across + 1 : 0;
      down[x] = marks[x] ? down[x] + 1 : 0;
      if (std::max(across, down[x]) >= length) return true;
    }
  }
  return false;
}

}  // namespace gtd::blocks

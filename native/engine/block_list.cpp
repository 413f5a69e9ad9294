#include "engine/block_list.h"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace gtd::engine {
namespace {

constexpr std::size_t kMaxCells = std::size_t{1} << 26;

std::string name_of(int row, int column) {
  return "block (" + std::to_string(row) + ", " + std::to_string(column) + ")";
}

}  // namespace

void BlockList::enclose(const std::int32_t* places, int count) {
  int top = grid_.rows, left = grid_.columns, bottom = 0, right = 0;
  blocks_.resize(count);
  for (int i = 0; i < count; ++i) {
    const int row = places[2 * std::size_t(i)], column = places[2 * std::size_t(i) + 1];
    if (row < 0 || row >= grid_.rows || column < 0 || column >= grid_.columns)
      throw std::invalid_argument(name_of(row, column) + " is outside the image's grid of " +
                                  std::to_string(grid_.rows) + " x " +
                                  std::to_string(grid_.columns));
    blocks_[i] = {row, column, i};
    top = std::min(top, row);
    left = std::min(left, column);
    bottom = std::max(bottom, row + 1);
    right = std::max(right, column + 1);
  }
  grid_.top = top;
  grid_.left = left;
  grid_.height = std::max(bottom - top, 0);
  grid_.width = std::max(right - left, 0);
  if (std::size_t(grid_.height) * grid_.width > kMaxCells)
    throw std::invalid_argument("the blocks lie too far apart; run them in separate calls");
}

// Chessboard distance, in one sweep down and one up.
void BlockList::spread_distances() {
  const int height = grid_.height, width = grid_.width;
  for (int sweep = 0; sweep < 2; ++sweep) {
    for (int y = 0; y < height; ++y) {
      int* row = &distances_[std::size_t(y) * width];
      for (int x = 0; x < width; ++x) {
        if (x > 0) row[x] = std::min(row[x], row[x - 1] + 1);
        if (y == 0) continue;
        for (int above = std::max(x - 1, 0); above <= std::min(x + 1, width - 1); ++above)
          row[x] = std::min(row[x], row[above - width] + 1);
      }
    }
    std::reverse(distances_.begin(), distances_.end());
  }
}

void BlockList::assign(const std::int32_t* places, int count, int wanted, const Image& image,
                       int block) {
  grid_.block = block;
  grid_.rows = (image.height + block - 1) / block;
  grid_.columns = (image.width + block - 1) / block;
  enclose(places, count);
  const int farthest = std::max(grid_.height, grid_.width);
  slots_.assign(std::size_t(grid_.height) * grid_.width, kInactive);
  distances_.assign(slots_.size(), farthest);
  for (const Block& place : blocks_) {
    const std::size_t at = cell(place.row, place.column);
    if (slots_[at] != kInactive)
      throw std::invalid_argument(name_of(place.row, place.column) + " is listed twice");
    slots_[at] = place.position;
    if (place.position < wanted) distances_[at] = 0;
  }
  if (wanted < count) spread_distances();

  // A counting sort: `ends_` first holds where each distance starts.
  ends_.assign(farthest + 2, 0);
  for (const Block& place : blocks_) ++ends_[distances_[cell(place.row, place.column)] + 1];
  for (int distance = 0; distance <= farthest; ++distance) ends_[distance + 1] += ends_[distance];
  for (int row = grid_.top; row < grid_.top + grid_.height; ++row)
    for (int column = grid_.left; column < grid_.left + grid_.width; ++column) {
      const std::size_t at = cell(row, column);
      if (slots_[at] == kInactive) continue;
      const int slot = ends_[distances_[at]]++;
      blocks_[slot] = {row, column, slots_[at]};
      slots_[at] = slot;
    }
  grid_.blocks = blocks_.data();
  grid_.slots = slots_.data();
}

int BlockList::within(int distance) const {
  return ends_[std::min<std::size_t>(distance, ends_.size() - 1)];
}

std::size_t BlockList::bytes() const {
  return blocks_.capacity() * sizeof(Block) +
         (slots_.capacity() + distances_.capacity() + ends_.capacity()) * sizeof(int);
}

}  // namespace gtd::engine

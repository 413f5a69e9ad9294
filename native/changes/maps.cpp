// Moves a network's maps along with the frame's blocks, in place.
#include <cstring>

#include "changes/changes.h"

namespace gtd::changes {
namespace {

Rect samples_of(const Maps& maps, int row, int column) {
  return Rect{0, 0, maps.side, maps.side} + Shift{column * maps.side, row * maps.side};
}

size_t block_bytes(const Maps& maps) { return static_cast<size_t>(maps.planes) * maps.side * maps.side * maps.value_bytes; }

uint8_t* block_at(const Maps& maps, int row, int column) {
  return maps.values + (static_cast<size_t>(row) * maps.columns + column) * block_bytes(maps);
}

// Copies the samples that `wanted` covers, which may lie in four blocks, into one.
void gather(const Maps& maps, Rect wanted, uint8_t* block) {
  const size_t row_bytes = static_cast<size_t>(maps.side) * maps.value_bytes, plane_bytes = maps.side * row_bytes;
  const Rect inside = wanted & Rect{0, 0, maps.columns * maps.side, maps.rows * maps.side};
  if (inside.area() < wanted.area()) std::fill_n(block, block_bytes(maps), uint8_t{0});
  for (int row = inside.top / maps.side; inside.area() && row * maps.side < inside.bottom; ++row) {
    for (int column = inside.left / maps.side; column * maps.side < inside.right; ++column) {
      const Rect source = samples_of(maps, row, column), both = source & inside;
      const auto offset_in = [&](Rect rect) { return (both.top - rect.top) * row_bytes + (both.left - rect.left) * maps.value_bytes; };
      const uint8_t* from = block_at(maps, row, column) + offset_in(source);
      uint8_t* to = block + offset_in(wanted);
      size_t rows = both.bottom - both.top, bytes = static_cast<size_t>(both.right - both.left) * maps.value_bytes;
      if (bytes == row_bytes) bytes *= rows, rows = 1;
      for (int plane = 0; plane < maps.planes; ++plane, from += plane_bytes, to += plane_bytes) {
        for (size_t y = 0; y < rows; ++y) std::memcpy(to + y * row_bytes, from + y * row_bytes, bytes);
      }
    }
  }
}

// A block's shift in whole samples. It is taken from the whole travel, so that rounding does not add up.
Shift samples_moved(const Block& block, const Maps& maps) {
  const auto steps = [&](int travel, int shift, double block_size) {
    const auto rounded = [&](int pixels) { return static_cast<int>(std::floor(pixels * (maps.side / block_size) + 0.5)); };
    return rounded(travel) - rounded(travel - shift);
  };
  return {steps(block.travel.x, block.shift.x, maps.block_size.x), steps(block.travel.y, block.shift.y, maps.block_size.y)};
}

// Along one axis, the frame's block under the centre of one of the maps'.
int under_centre(int index, float block_size, int blocks) {
  return std::min(static_cast<int>((static_cast<float>(index) + 0.5f) * block_size / kBlock), blocks - 1);
}

struct Move {
  int row, column;
  Shift by;

  // Each block goes before those that it reads.
  std::pair<int, int> turn() const { return {by.y > 0 ? -row : row, by.x > 0 ? -column : column}; }
};

}  // namespace

void Changes::move(const Maps& maps) const {
  std::vector<Move> moves;
  for (int row = 0; row < maps.rows; ++row) {
    const Block* under = &blocks[under_centre(row, maps.block_size.y, grid.rows) * grid.columns];
    for (int column = 0; column < maps.columns; ++column) {
      const Block& block = under[under_centre(column, maps.block_size.x, grid.columns)];
      if (const Shift by = block.shift ? samples_moved(block, maps) : Shift{}) moves.push_back({row, column, by});
    }
  }
  std::sort(moves.begin(), moves.end(), [](const Move& a, const Move& b) { return a.turn() < b.turn(); });
  std::vector<uint8_t> gathered(block_bytes(maps));
  for (const auto& [row, column, by] : moves) {
    gather(maps, samples_of(maps, row, column) + -by, gathered.data());
    std::copy(gathered.begin(), gathered.end(), block_at(maps, row, column));
  }
}

}  // namespace gtd::changes

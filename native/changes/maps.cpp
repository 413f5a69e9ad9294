// Moves a network's maps along with the frame's blocks, in place.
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

// Copies the top left corner of each plane of a block. Rows are too short to copy one by one, so it masks one pass over all.
class CornerCopier {
 public:
  explicit CornerCopier(const Maps& maps) : columns_(block_bytes(maps)), rows_(columns_.size()) {
    for (size_t i = 0; i < columns_.size(); ++i) {
      const size_t sample = i / maps.value_bytes;
      columns_[i] = static_cast<uint8_t>(sample % maps.side), rows_[i] = static_cast<uint8_t>(sample / maps.side % maps.side);
    }
  }

  // `bytes` reach from the first sample of the first plane's corner to the last of the last.
  void copy(const uint8_t* from, uint8_t* to, size_t bytes, uint8_t last_column, uint8_t last_row) const {
    const uint8_t *columns = columns_.data(), *rows = rows_.data();
    for (size_t i = 0; i < bytes; ++i) {
      const uint8_t taken = (columns[i] <= last_column ? 255 : 0) & (rows[i] <= last_row ? 255 : 0);
      to[i] = static_cast<uint8_t>((from[i] & taken) | (to[i] & ~taken));
    }
  }

 private:
  std::vector<uint8_t> columns_, rows_;  // of each byte's sample
};

// Copies the samples that `wanted` covers, which may lie in four blocks, into one.
void gather(const Maps& maps, const CornerCopier& copier, Rect wanted, uint8_t* block) {
  const Rect inside = wanted & Rect{0, 0, maps.columns * maps.side, maps.rows * maps.side};
  if (inside.area() < wanted.area()) std::fill_n(block, block_bytes(maps), uint8_t{0});
  const auto offset = [&](int x, int y) { return (static_cast<size_t>(y) * maps.side + x) * maps.value_bytes; };
  for (int row = inside.top / maps.side; inside.area() && row * maps.side < inside.bottom; ++row) {
    for (int column = inside.left / maps.side; column * maps.side < inside.right; ++column) {
      const Rect source = samples_of(maps, row, column), both = source & inside;
      const auto offset_in = [&](Rect rect) { return offset(both.left - rect.left, both.top - rect.top); };
      const int last_column = both.right - both.left - 1, last_row = both.bottom - both.top - 1;
      const size_t bytes = offset(last_column + 1, (maps.planes - 1) * maps.side + last_row);
      copier.copy(block_at(maps, row, column) + offset_in(source), block + offset_in(wanted), bytes, uint8_t(last_column), uint8_t(last_row));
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
  const CornerCopier copier(maps);
  std::vector<uint8_t> gathered(block_bytes(maps));
  for (const auto& [row, column, by] : moves) {
    gather(maps, copier, samples_of(maps, row, column) + -by, gathered.data());
    std::copy(gathered.begin(), gathered.end(), block_at(maps, row, column));
  }
}

}  // namespace gtd::changes

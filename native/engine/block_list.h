// Gives each active block its slot.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/layer.h"

namespace gtd::engine {

// Slots go by distance from the wanted blocks and then in reading order, so that each layer
// computes a prefix of them, and the caller's order never changes a result.
class BlockList {
 public:
  // `places` holds `count` (row, column) pairs. Throws std::invalid_argument for a bad one.
  void assign(const std::int32_t* places, int count, int wanted, const Image& image, int block);

  const Grid& grid() const { return grid_; }
  int within(int distance) const;  // the number of blocks at most this far from a wanted one
  std::size_t bytes() const;

 private:
  std::size_t cell(int row, int column) const {
    return std::size_t(row - grid_.top) * grid_.width + (column - grid_.left);
  }
  void enclose(const std::int32_t* places, int count);
  void spread_distances();

  Grid grid_{};
  std::vector<Block> blocks_;
  std::vector<int> slots_, distances_, ends_;
};

}  // namespace gtd::engine

// Connected components of a score map that exists only on a list of blocks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gtd::decode {

// Samples in (count, channels, side, side) order, for blocks at (row, column).
template <class Sample>
struct Maps {
  const Sample* samples;
  const int32_t* blocks;
  int count, channels, side;

  size_t plane() const { return static_cast<size_t>(side) * side; }
};
using BlockMaps = Maps<uint8_t>;

// Neighbouring samples of one row of one block.
struct Run {
  int x, y, length;
  const uint8_t* scores;
};

struct Components {
  std::vector<Run> runs;    // grouped by component, each in raster order
  std::vector<int> starts;  // one more than there are components
};

// The 4-connected regions of `channel` above `threshold`, in the order of their first samples.
Components find_components(const BlockMaps& maps, int channel, uint8_t threshold);

}  // namespace gtd::decode

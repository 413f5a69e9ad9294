#include "engine/lookahead.h"

#include <algorithm>

namespace gtd::engine {

void find_streams(const Program& program, const std::vector<PackedLayer>& layers,
                  const std::vector<Placement>& placements, Phase& phase) {
  std::size_t bytes = 0, products = 1;
  const auto add = [&](int layer, bool with_neighbours) {
    const auto same = [&](const Stream& stream) { return stream.layer == layer; };
    if (layer == kImage || placements[layer].home != Home::shared ||
        int(phase.streams.size()) == kMaxStreams ||
        std::any_of(phase.streams.begin(), phase.streams.end(), same))
      return;
    phase.streams.push_back({layer, with_neighbours});
    bytes += layers[layer].layer.shape.block_floats * sizeof(float);
  };
  for (int index = phase.first_layer; index < phase.end_layer; ++index) {
    const LayerSpec& layer = program.layers[index];
    add(layer.sources[0], layers[index].reads_neighbours);
    for (int input : layer.inputs()) add(input, false);
    add(index, false);
    products += layers[index].products;
  }
  // A little faster than the work, to leave room for the neighbours' edges.
  phase.lines_per_product = std::min(1.25f * float(bytes / kCacheLine) / float(products), 1.0f);
}

Lookahead plan_lookahead(const Phase& phase, const Context& context, int first, int end,
                         Range* ranges) {
  Lookahead lookahead{ranges, ranges, phase.lines_per_product};
  const Grid& grid = context.grid;
  for (const Stream& stream : phase.streams) {
    const Tensor& tensor = context.tensors[stream.layer];
    const std::size_t block_floats = tensor.shape.block_floats;
    const auto add = [&](int slot, std::size_t floats) {
      const float* start = context.shared + tensor.offset + slot * block_floats;
      *lookahead.last++ = {reinterpret_cast<const char*>(start),
                           reinterpret_cast<const char*>(start + floats)};
    };
    if (first >= std::min(end, tensor.count)) continue;
    // Windows also read the block to the right, and the top edges of those below.
    add(first, (std::min(end + stream.with_neighbours, tensor.count) - first) * block_floats);
    if (!stream.with_neighbours || end - first > kMaxEdges) continue;
    for (int slot = first; slot < end; ++slot) {
      const int row = grid.blocks[slot].row + 1 - grid.top;
      if (row == grid.height) continue;
      const int below =
          grid.slots[std::size_t(row) * grid.width + (grid.blocks[slot].column - grid.left)];
      if (below < tensor.count) add(below, block_floats / tensor.shape.side);
    }
  }
  return lookahead;
}

}  // namespace gtd::engine

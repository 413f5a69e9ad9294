#include "engine/schedule.h"

#include <algorithm>
#include <stdexcept>

#include "engine/lookahead.h"

namespace gtd::engine {
namespace {

// A phase's weights and one chunk of its widest tensor should stay in the second-level cache.
constexpr std::size_t kPhaseWeightFloats = 192 << 10, kSmallWeightFloats = 16 << 10;
constexpr std::size_t kChunkFloats = 48 << 10;

// How many pixels of a layer are needed beyond the wanted blocks: above, below, left and right.
using Margins = std::array<long long, 4>;

long long divide_up(long long value, long long unit) { return (value + unit - 1) / unit; }

// The pixels of a block towards that edge.
int extent_of(const Program& program, int index, int edge) {
  return edge < 2 ? program.rows_of(index) : program.side_of(index);
}

long long margin_in_input(const LayerSpec& layer, int own_side, int input_side, bool is_source,
                          int edge, long long margin) {
  const bool windowed =
      layer.operation == Operation::convolution || layer.operation == Operation::max_pool;
  if (is_source && windowed) {
    const int axis = edge / 2, stride = input_side / own_side;
    return margin * stride + (edge % 2 ? layer.span(axis) - stride - layer.pad[axis] : layer.pad[axis]);
  }
  const bool blends = is_source && layer.operation == Operation::bilinear;
  return divide_up(margin * input_side, own_side) + blends;
}

// The reach of the image, and then of each layer. Global pooling, if it counts, needs every block.
std::vector<int> reaches(const Program& program, bool with_pooling) {
  const int count = int(program.layers.size());
  std::vector<Margins> margins(count + 1);
  for (int index = count - 1; index >= 0; --index) {
    const LayerSpec& layer = program.layers[index];
    const std::vector<int> inputs = layer.inputs();
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (program.side_of(inputs[i]) == kGlobal || (layer.side == kGlobal && !with_pooling))
        continue;
      for (int edge = 0; edge < 4; ++edge) {
        const int side = extent_of(program, inputs[i], edge);
        const long long everywhere = static_cast<long long>(kEverywhere) * side;
        const long long needed =
            layer.side == kGlobal
                ? everywhere
                : margin_in_input(layer, extent_of(program, index, edge), side,
                                  i < layer.sources.size(), edge, margins[index + 1][edge]);
        long long& margin = margins[inputs[i] + 1][edge];
        margin = std::max(margin, std::min(needed, everywhere));
      }
    }
  }
  std::vector<int> blocks;
  for (int index = kImage; index < count; ++index) {
    long long widest = 0;
    for (int edge = 0; edge < 4; ++edge) {
      const int side = std::max(extent_of(program, index, edge), 1);
      widest = std::max(widest, divide_up(margins[index + 1][edge], side));
    }
    blocks.push_back(int(widest));
  }
  return blocks;
}

std::vector<Phase> split_into_phases(const Program& program,
                                     const std::vector<PackedLayer>& layers) {
  std::vector<Phase> phases;
  std::size_t weights = 0, widest = 0;
  for (int index = 0; index < int(layers.size()); ++index) {
    const PackedLayer& packed = layers[index];
    const Layer& layer = packed.layer;
    const bool global = program.layers[index].side == kGlobal;
    const auto can_join = [&](const Phase& phase) {
      if (phase.global || global) return phase.global == global;
      if (packed.reads_neighbours && layer.sources[0] >= phase.first_layer) return false;
      const std::size_t chunk = std::max(phase.chunk, layer.batch);
      return (chunk == 1 || chunk * std::max(widest, layer.shape.block_floats) <= kChunkFloats) &&
             (packed.weight_floats <= kSmallWeightFloats ||
              weights + packed.weight_floats <= kPhaseWeightFloats);
    };
    if (phases.empty() || !can_join(phases.back())) {
      phases.push_back({index, index, 1, 1, global, {}, 0});
      weights = widest = 0;
    }
    Phase& phase = phases.back();
    phase.end_layer = index + 1;
    phase.chunk = std::max(phase.chunk, layer.batch);
    phase.granule = std::max(phase.granule, layer.granule);
    weights += packed.weight_floats;
    widest = std::max(widest, layer.shape.block_floats);
  }
  return phases;
}

struct Lease {
  int layer;
  int from, until;  // both included
  std::size_t size, offset;
};

// Gives each lease, largest first, the lowest offset that is free for its lifetime.
std::size_t place(std::vector<Lease> leases, std::vector<Placement>& placements) {
  std::sort(leases.begin(), leases.end(), [](const Lease& a, const Lease& b) {
    return a.size != b.size ? a.size > b.size : a.layer < b.layer;
  });
  std::vector<Lease> placed;  // by offset
  std::size_t total = 0;
  for (Lease lease : leases) {
    for (const Lease& other : placed)
      if (other.from <= lease.until && lease.from <= other.until &&
          other.offset < lease.offset + lease.size)
        lease.offset = std::max(lease.offset, other.offset + other.size);
    const auto later = [&](const Lease& other) { return other.offset > lease.offset; };
    placed.insert(std::find_if(placed.begin(), placed.end(), later), lease);
    placements[lease.layer].offset = lease.offset;
    total = std::max(total, lease.offset + lease.size);
  }
  if (total > kMaxBlockFloats)
    throw std::invalid_argument("one block needs over 64 MiB of working memory");
  return total;
}

}  // namespace

Schedule make_schedule(const Program& program, const std::vector<PackedLayer>& layers) {
  const int count = int(layers.size());
  Schedule schedule;
  schedule.phases = split_into_phases(program, layers);
  const std::vector<int> patch_reach = reaches(program, false);
  schedule.halo = patch_reach[0];
  std::vector<int> phase_of(count), last_reader(count);
  for (int phase = 0; phase < int(schedule.phases.size()); ++phase)
    for (int i = schedule.phases[phase].first_layer; i < schedule.phases[phase].end_layer; ++i) {
      phase_of[i] = phase;
      last_reader[i] = i;
      for (int input : program.layers[i].inputs())
        if (input != kImage) last_reader[input] = i;
    }
  const std::vector<int> reach = reaches(program, true);
  std::vector<Lease> shared, local;
  for (int i = 0; i < count; ++i) {
    const Layer& layer = layers[i].layer;
    const Phase& phase = schedule.phases[phase_of[i]];
    const std::size_t size = layer.kernel == Kernel::output ? 0 : layer.shape.block_floats;
    Placement placement{Home::shared, 0, reach[i + 1], patch_reach[i + 1]};
    if (phase.global) {
      placement = {Home::global, schedule.global_floats, 0, 0};
      schedule.global_floats += round_up(layer.shape.stride, kMaxLanes);
    } else if (last_reader[i] < phase.end_layer) {
      placement.home = Home::local;
      local.push_back({i, i, last_reader[i], round_up(size * phase.chunk, kMaxLanes), 0});
    } else {
      shared.push_back({i, phase_of[i], phase_of[last_reader[i]], round_up(size, kMaxLanes), 0});
    }
    schedule.placements.push_back(placement);
  }
  for (Phase& phase : schedule.phases) find_streams(program, layers, schedule.placements, phase);
  schedule.shared_floats = place(shared, schedule.placements);
  schedule.local_floats = place(local, schedule.placements);
  return schedule;
}

}  // namespace gtd::engine

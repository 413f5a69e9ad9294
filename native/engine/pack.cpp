#include "engine/pack.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "engine/pack_integers.h"
#include "engine/weights.h"

namespace gtd::engine {
namespace {

constexpr int kBatchTiles = 16;  // for Winograd, as kBatchPixels
constexpr std::size_t kWindowFloats = 6 << 10;  // a window that fits the first-level cache

class Packer {
 public:
  Packer(const Program& program, int index, const InstructionSet& isa, Constants& constants)
      : program_(program),
        spec_(program.layers[index]),
        isa_(isa),
        constants_(constants),
        in_(shape_of(program, spec_.sources[0], isa.lanes)),
        out_(shape_of(program, index, isa.lanes)) {
    layer_.index = index;
    layer_.shape = out_;
    layer_.batch = layer_.granule = 1;
    layer_.low = -HUGE_VALF;
    layer_.source_count = int(spec_.sources.size());
    layer_.sources = keep(spec_.sources, spec_.sources.size());
    std::copy(spec_.parameters.begin(), spec_.parameters.end(), layer_.parameters);
  }

  PackedLayer pack() {
    layer_.kernel = prepare_kernel();
    if (!program_.is_bytes(layer_.index)) pack_steps();
    return packed_;
  }

 private:
  template <class Value>
  const Value* keep(const std::vector<Value>& values, std::size_t room) {
    Value* kept = constants_.allocate<Value>(room);
    std::copy(values.begin(), values.end(), kept);
    return kept;
  }

  Kernel prepare_kernel() {
    switch (spec_.operation) {
      case Operation::convolution:
        if (!program_.is_integer(layer_.index)) return prepare_convolution();
        [[fallthrough]];
      case Operation::convert:
        pack_integers(program_, isa_, constants_, packed_);
        return Kernel::integer;
      case Operation::max_pool:
        lay_out_window(4, 4, false);
        packed_.products = layer_.tap_count * out_.block_floats / isa_.lanes;
        return Kernel::max_pool;
      case Operation::concat: return Kernel::concat;
      case Operation::shuffle: lay_out_shuffle(); return Kernel::shuffle;
      case Operation::bilinear: lay_out_rim(); return Kernel::bilinear;
      case Operation::normalize: return Kernel::normalize;
      case Operation::block_mean: return Kernel::block_mean;
      case Operation::global_mean: return Kernel::global_mean;
      case Operation::output: lay_out_output(); return Kernel::output;
    }
    throw std::logic_error("an operation has no kernel");
  }

  Kernel prepare_convolution() {
    layer_.bias = keep(spec_.bias, out_.stride);
    if (spec_.groups > 1 && spec_.groups == in_.channels && spec_.groups == out_.channels) {
      lay_out_window(4, 4, false);
      use_weights(pack_depthwise(spec_, isa_, constants_));
      return Kernel::depthwise;
    }
    if (suits_winograd()) {
      prepare_winograd();
      return Kernel::winograd;
    }
    // The taps of a kernel row may lie side by side, and then count as one of greater depth.
    const bool whole_rows =
        in_.stride == in_.channels && spec_.dilation[1] == 1 && spec_.groups == 1;
    lay_out_window(kBatchPixels, isa_.tile_rows, whole_rows);
    use_weights(pack_direct(spec_, in_.channels, whole_rows, isa_, constants_));
    return Kernel::gemm;
  }

  void lay_out_window(int batch_pixels, int tile_pixels, bool whole_rows) {
    Window& window = layer_.window;
    window = window_of(spec_, in_, out_, out_.rows);
    const int side = out_.side, stride = window.stride, pixels = out_.rows * side;
    const int row_floats = window.width * in_.stride;
    // Strips overlap by the kernel's height, so they stay well above it.
    while (!window.in_place && std::size_t(window.height) * row_floats > kWindowFloats &&
           window.strip / 2 * side >= kBatchPixels && window.strip / 2 * stride > spec_.span(0))
      window = window_of(spec_, in_, out_, window.strip / 2);
    window.floats = std::size_t(window.height) * row_floats;
    const int affordable = int(std::max<std::size_t>(1, (std::size_t{1} << 17) / window.floats));
    layer_.batch =
        spec_.side == kGlobal ? 1 : std::clamp(batch_pixels / pixels, 1, affordable);
    layer_.granule = std::clamp(tile_pixels / pixels, 1, layer_.batch);
    packed_.reads_neighbours = !window.in_place;
    packed_.scratch_floats = window.in_place ? 0 : layer_.batch * window.floats;

    int* pixel = constants_.allocate<int>(std::size_t(layer_.batch) * window.strip * side);
    layer_.pixels = pixel;
    for (int block = 0; block < layer_.batch; ++block)
      for (int y = 0; y < window.strip; ++y)
        for (int x = 0; x < side; ++x)
          *pixel++ = block * int(window.floats) + (y * row_floats + x * in_.stride) * stride;
    std::vector<int> offsets;
    for (int y = 0; y < spec_.kernel[0]; ++y)
      for (int x = 0; x < (whole_rows ? 1 : spec_.kernel[1]); ++x)
        offsets.push_back(y * spec_.dilation[0] * row_floats + x * spec_.dilation[1] * in_.stride);
    layer_.taps = keep(offsets, offsets.size());
    layer_.tap_count = int(offsets.size());
  }

  void lay_out_rim() {
    const int width = in_.side + 2;
    packed_.scratch_floats = std::size_t(width) * width * in_.stride;
    packed_.reads_neighbours = true;
    layer_.window = {false, -1, -1, width, width, 1, out_.side, packed_.scratch_floats};
  }

  void lay_out_shuffle() {
    layer_.channel_step = spec_.depth_first ? in_.channels / out_.channels : 1;
    layer_.position_step = spec_.depth_first ? 1 : out_.channels;
  }

  void lay_out_output() {
    lay_out_shuffle();
    const int factor = out_.side / in_.side, size = out_.channels * out_.rows * out_.side;
    int* place = constants_.allocate<int>(size);
    layer_.pixels = place;
    packed_.scratch_floats = round_up(size, isa_.lanes);
    for (int channel = 0; channel < out_.channels; ++channel)
      for (int y = 0; y < out_.rows; ++y)
        for (int x = 0; x < out_.side; ++x)
          *place++ = (y / factor * in_.side + x / factor) * in_.stride +
                     (y % factor * factor + x % factor) * layer_.position_step +
                     channel * layer_.channel_step;
  }

  void use_weights(const PackedWeights& packed) {
    layer_.weights = packed.weights;
    layer_.panels = packed.panels;
    layer_.panel_count = packed.panel_count;
    layer_.winograd.plane_weights = packed.plane_floats;
    packed_.weight_floats = packed.floats;
    const int across = out_.side / std::max(layer_.winograd.tile, 1);
    packed_.products = packed.floats / isa_.lanes * across * (spec_.flat ? 1 : across);
  }

  bool suits_winograd() const {
    constexpr std::array<int, 2> kOnes{1, 1}, kThrees{3, 3};
    if (spec_.kernel != kThrees || spec_.dilation != kOnes || spec_.pad != kOnes || out_.rows < 2)
      return false;
    const int inputs = in_.channels / spec_.groups;
    return (in_.side == out_.side && inputs >= 4) || (in_.side == 2 * out_.side && inputs >= 16);
  }

  void prepare_winograd() {
    Winograd& plan = layer_.winograd;
    plan.tile = std::min(out_.side, 4);
    plan.stride = in_.side / out_.side;
    plan.tiles = int(round_up(kBatchTiles, isa_.tile_rows));
    const int points = plan.tile + 3 - plan.stride, phases = plan.stride * plan.stride;
    const int per_block = (out_.side / plan.tile) * (out_.side / plan.tile);
    layer_.batch = std::max(1, plan.tiles / per_block);
    layer_.granule = std::max(1, isa_.tile_rows / per_block);
    // An odd number of cache lines, so that a tile's planes do not compete for one cache set.
    plan.plane_floats = round_up(plan.tiles * std::max(phases * in_.stride, out_.stride), 32) + 16;
    packed_.scratch_floats = (points * points + 1) * plan.plane_floats;
    packed_.zero_floats = std::max<std::size_t>(in_.block_floats, out_.stride);
    packed_.reads_neighbours = true;
    layer_.pixels = multiples(phases * in_.stride, plan.tiles);
    layer_.taps = multiples(in_.stride, phases);
    use_weights(pack_winograd(spec_, in_.channels, plan, isa_, constants_));
  }

  const int* multiples(int step, int count) {
    int* values = constants_.allocate<int>(count);
    for (int i = 0; i < count; ++i) values[i] = i * step;
    return values;
  }

  void pack_steps() {
    Step* steps = constants_.allocate<Step>(spec_.steps.size());
    layer_.steps = steps;
    const bool bounded =
        spec_.operation == Operation::convolution || spec_.operation == Operation::max_pool;
    float* last_low = bounded ? &layer_.low : nullptr;
    for (const StepSpec& spec : spec_.steps) {
      const bool clamps = spec.operation == Pointwise::clamp;
      if (clamps && last_low && spec.values[1] == HUGE_VALF) {
        *last_low = std::max(*last_low, spec.values[0]);
        continue;
      }
      Step& step = steps[layer_.step_count++];
      step = {spec.operation, spec.operand, nullptr, clamps ? spec.values[0] : -HUGE_VALF,
              clamps ? spec.values[1] : HUGE_VALF};
      if (spec.operation == Pointwise::affine || spec.operation == Pointwise::leaky) {
        float* values = constants_.allocate<float>(2 * out_.stride);
        for (std::size_t i = 0; i < spec.values.size(); ++i)
          values[i / out_.channels * out_.stride + i % out_.channels] = spec.values[i];
        step.values = values;
      }
      if (spec.operation == Pointwise::dim) step.values = keep(spec.values, 1);
      last_low = spec.operation == Pointwise::dim ? nullptr : &step.low;
    }
  }

  const Program& program_;
  const LayerSpec& spec_;
  const InstructionSet& isa_;
  Constants& constants_;
  const Shape in_, out_;
  PackedLayer packed_;
  Layer& layer_ = packed_.layer;
};

}  // namespace

Shape shape_of(const Program& program, int index, int lanes) {
  const int channels = program.channels_of(index), side = program.side_of(index);
  const int stride = index == kImage ? channels : int(round_up(channels, lanes));
  int log_side = 0;
  while (1 << log_side < side) ++log_side;
  const int rows = program.rows_of(index);
  const std::size_t values = std::size_t(rows) * side * stride;
  return {channels, stride, 1 << log_side, log_side, std::max(rows, 1),
          program.is_bytes(index) ? values / sizeof(float) : values};
}

Window window_of(const LayerSpec& layer, const Shape& in, const Shape& out, int rows) {
  const int stride = in.side / out.side, tall = layer.span(0), wide = layer.span(1);
  if (layer.sources[0] != kImage && layer.pad == std::array{0, 0} && tall <= in.rows / out.rows && wide <= stride)
    return {true, 0, 0, in.rows, in.side, stride, rows, 0};
  return {false, -layer.pad[0], -layer.pad[1], (rows - 1) * stride + tall, (out.side - 1) * stride + wide, stride, rows, 0};
}

PackedLayer pack(const Program& program, int index, const InstructionSet& isa,
                 Constants& constants) {
  return Packer(program, index, isa, constants).pack();
}

}  // namespace gtd::engine

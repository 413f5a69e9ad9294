#include "engine/pack.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>

namespace gtd::engine {

void* Constants::allocate_bytes(std::size_t size) {
  size = round_up(size + 1, kCacheLine);
  total_ += size;
  if (total_ > kMaxConstantFloats * sizeof(float))
    throw std::invalid_argument("the weights need over 1 GiB of memory");
  if (buffers_.empty() || used_ + size > buffers_.back().size()) {
#ifdef __SANITIZE_ADDRESS__
    buffers_.emplace_back(size);  // so that every piece has guarded ends
#else
    buffers_.emplace_back(std::max(size, std::min(2 * total_, std::size_t{8} << 20)));
#endif
    used_ = 0;
  }
  used_ += size;
  return std::memset(buffers_.back().as<char>() + used_ - size, 0, size);
}

namespace {

constexpr int kBatchPixels = 48;                // rows of a product, to reuse weights from the cache
constexpr int kBatchTiles = 16;                 // the same for Winograd
constexpr std::size_t kWindowFloats = 6 << 10;  // a window that fits the first-level cache

Shape shape_of(const Program& program, int index, int lanes) {
  const int channels = program.channels_of(index), side = program.side_of(index);
  const int stride = index == kImage ? channels : int(round_up(channels, lanes));
  int log_side = 0;
  while (1 << log_side < side) ++log_side;
  return {channels, stride, 1 << log_side, log_side, std::size_t(side) * side * stride};
}

// One row or column of a 3x3 kernel, at the points that kernels/winograd.h uses.
void transform_weights(int tile, double a, double b, double c, double* out) {
  if (tile == 2) {
    const double values[] = {a, (a + b + c) / 2, (a - b + c) / 2, c};
    std::copy(values, values + 4, out);
  } else {
    constexpr double kSixth = 1.0 / 6;
    const double even = a / 4 + c, odd = b / 2;
    const double values[] = {a / 4,
                             -(a + b + c) * kSixth,
                             -(a - b + c) * kSixth,
                             (even + odd) * kSixth,
                             (even - odd) * kSixth,
                             c};
    std::copy(values, values + 6, out);
  }
}

class Packer {
 public:
  Packer(const Program& program, int index, const InstructionSet& isa, Constants& constants)
      : spec_(program.layers[index]),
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
    pack_steps();
    const int tile = layer_.kernel == Kernel::winograd4 ? 4 : layer_.kernel == Kernel::winograd2 ? 2 : 1;
    const std::size_t per_tile = layer_.kernel == Kernel::max_pool ? taps() * out_.stride : packed_.weight_floats;
    packed_.products = per_tile / isa_.lanes * (out_.side / tile) * (out_.side / tile);
    return packed_;
  }

 private:
  template <class Value>
  const Value* keep(const std::vector<Value>& values, std::size_t room) {
    Value* kept = constants_.allocate<Value>(room);
    std::copy(values.begin(), values.end(), kept);
    return kept;
  }

  int taps() const { return spec_.kernel[0] * spec_.kernel[1]; }
  int span(int axis) const { return (spec_.kernel[axis] - 1) * spec_.dilation[axis] + 1; }

  Kernel prepare_kernel() {
    switch (spec_.operation) {
      case Operation::convolution: return prepare_convolution();
      case Operation::max_pool: lay_out_window(4, 4, false); return Kernel::max_pool;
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
      pack_depthwise();
      return Kernel::depthwise;
    }
    constexpr std::array<int, 2> kOnes{1, 1}, kThrees{3, 3};
    if (spec_.kernel == kThrees && spec_.dilation == kOnes && spec_.pad == kOnes &&
        in_.side == out_.side && out_.side >= 2 && in_.channels / spec_.groups >= 4) {
      prepare_winograd(std::min(out_.side, 4));
      return out_.side == 2 ? Kernel::winograd2 : Kernel::winograd4;
    }
    const bool whole_rows = in_.stride == in_.channels && spec_.dilation[1] == 1 && spec_.groups == 1;
    lay_out_window(kBatchPixels, isa_.tile_rows, whole_rows);
    Panel* panels = pack_panels(taps(), 1, [](const float* kernel, int count, float* values) {
      std::copy(kernel, kernel + count, values);
    });
    // The taps of a kernel row then lie side by side, and count as one of greater depth.
    if (whole_rows)
      for (int panel = 0; panel < layer_.panel_count; ++panel)
        panels[panel].depth *= spec_.kernel[1];
    return Kernel::gemm;
  }

  void lay_out_window(int batch_pixels, int tile_pixels, bool whole_rows) {
    Window& window = layer_.window;
    const int side = out_.side, stride = in_.side / side;
    const auto extent = [&](int pixels, int axis) { return (pixels - 1) * stride + span(axis); };
    window = {false, -spec_.pad[0], -spec_.pad[1], extent(side, 0), extent(side, 1), stride, side, 0};
    window.in_place = spec_.sources[0] != kImage && window.top == 0 && window.left == 0 &&
                      span(0) <= stride && span(1) <= stride;
    if (window.in_place) window.height = window.width = in_.side;
    const int row_floats = window.width * in_.stride;
    // Strips overlap by the kernel's height, so they stay well above it.
    while (!window.in_place && std::size_t(window.height) * row_floats > kWindowFloats &&
           window.strip / 2 * side >= kBatchPixels && window.strip / 2 * stride > span(0)) {
      window.strip /= 2;
      window.height = extent(window.strip, 0);
    }
    window.floats = std::size_t(window.height) * row_floats;
    const int affordable = int(std::max<std::size_t>(1, (std::size_t{1} << 17) / window.floats));
    layer_.batch = spec_.side == kGlobal ? 1 : std::clamp(batch_pixels / (side * side), 1, affordable);
    layer_.granule = std::clamp(tile_pixels / (side * side), 1, layer_.batch);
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
    const int factor = out_.side / in_.side, size = out_.channels * out_.side * out_.side;
    int* place = constants_.allocate<int>(size);
    layer_.pixels = place;
    packed_.scratch_floats = round_up(size, isa_.lanes);
    for (int channel = 0; channel < out_.channels; ++channel)
      for (int y = 0; y < out_.side; ++y)
        for (int x = 0; x < out_.side; ++x)
          *place++ = (y / factor * in_.side + x / factor) * in_.stride +
                     (y % factor * factor + x % factor) * layer_.position_step +
                     channel * layer_.channel_step;
  }

  void pack_depthwise() {
    packed_.weight_floats = std::size_t(taps()) * out_.stride;
    float* weights = constants_.allocate<float>(packed_.weight_floats);
    layer_.weights = weights;
    for (int channel = 0; channel < out_.channels; ++channel)
      for (int tap = 0; tap < taps(); ++tap)
        weights[tap * out_.stride + channel] = spec_.weights[channel * taps() + tap];
  }

  void prepare_winograd(int tile) {
    const int points = tile + 2, per_block = (out_.side / tile) * (out_.side / tile);
    layer_.tiles = int(round_up(kBatchTiles, isa_.tile_rows));
    layer_.batch = std::max(1, layer_.tiles / per_block);
    layer_.granule = std::max(1, isa_.tile_rows / per_block);
    // An odd number of cache lines, so that a tile's planes do not compete for one cache set.
    layer_.plane_floats = round_up(layer_.tiles * std::max(in_.stride, out_.stride), 32) + 16;
    packed_.scratch_floats = (points * points + 1) * layer_.plane_floats;
    packed_.zero_floats = std::max<std::size_t>(in_.block_floats, out_.stride);
    packed_.reads_neighbours = true;
    int* rows = constants_.allocate<int>(layer_.tiles);
    for (int row = 0; row < layer_.tiles; ++row) rows[row] = row * in_.stride;
    layer_.pixels = rows;
    layer_.taps = constants_.allocate<int>(1);
    layer_.tap_count = 1;
    pack_panels(1, points * points, [&](const float* kernel, int, float* values) {
      double rows_done[3][6], column[6];
      for (int y = 0; y < 3; ++y)
        transform_weights(tile, kernel[3 * y], kernel[3 * y + 1], kernel[3 * y + 2], rows_done[y]);
      for (int x = 0; x < points; ++x) {
        transform_weights(tile, rows_done[0][x], rows_done[1][x], rows_done[2][x], column);
        for (int y = 0; y < points; ++y) *values++ = float(column[y]);
      }
    });
  }

  // Panels of nearly equal width. Each reads only the inputs of the groups that it overlaps.
  Panel* lay_out_panels(int packed_taps) {
    const int lanes = isa_.lanes, vectors = out_.stride / lanes;
    const int inputs = in_.channels / spec_.groups, outputs = out_.channels / spec_.groups;
    const int widest = std::min(isa_.tile_vectors, (outputs + lanes - 1) / lanes);
    layer_.panel_count = (vectors + widest - 1) / widest;
    Panel* panels = constants_.allocate<Panel>(layer_.panel_count);
    layer_.panels = panels;
    for (int index = 0; index < layer_.panel_count; ++index) {
      const int first = vectors * index / layer_.panel_count * lanes;
      const int end = vectors * (index + 1) / layer_.panel_count * lanes;
      const int first_input = first / outputs * inputs;
      const int depth = ((std::min(end, out_.channels) - 1) / outputs + 1) * inputs - first_input;
      panels[index] = {first, (end - first) / lanes, first_input, depth, layer_.plane_weights};
      layer_.plane_weights += std::size_t(packed_taps) * depth * (end - first);
    }
    return panels;
  }

  // `transform` turns one kernel into a value for each plane and packed tap.
  template <class Transform>
  Panel* pack_panels(int packed_taps, int planes, Transform transform) {
    Panel* panels = lay_out_panels(packed_taps);
    packed_.weight_floats = planes * layer_.plane_weights;
    float* weights = constants_.allocate<float>(packed_.weight_floats);
    layer_.weights = weights;
    const int inputs = in_.channels / spec_.groups, outputs = out_.channels / spec_.groups;
    std::vector<float> values(std::size_t(planes) * packed_taps);
    for (const Panel* panel = panels; panel < panels + layer_.panel_count; ++panel) {
      const int width = panel->vectors * isa_.lanes;
      const int end = std::min(panel->first_output + width, out_.channels);
      const std::size_t step = planes > 1 ? layer_.plane_weights : std::size_t(panel->depth) * width;
      for (int input = 0; input < inputs; ++input)
        for (int output = panel->first_output; output < end; ++output) {
          transform(&spec_.weights[(std::size_t(output) * inputs + input) * taps()], taps(),
                    values.data());
          const int k = output / outputs * inputs + input - panel->first_input;
          float* to = weights + panel->weights + k * width + (output - panel->first_output);
          for (std::size_t i = 0; i < values.size(); ++i) to[i * step] = values[i];
        }
    }
    return panels;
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
      last_low = &step.low;
    }
  }

  const LayerSpec& spec_;
  const InstructionSet& isa_;
  Constants& constants_;
  const Shape in_, out_;
  PackedLayer packed_;
  Layer& layer_ = packed_.layer;
};

}  // namespace

PackedLayer pack(const Program& program, int index, const InstructionSet& isa,
                 Constants& constants) {
  return Packer(program, index, isa, constants).pack();
}

}  // namespace gtd::engine

#include "engine/pack_integers.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>

namespace gtd::engine {
namespace {

constexpr int kBatchPixels = 48;  // rows of a product, to reuse weights from the cache
constexpr int kWord = 4;          // bytes in one lane of a dot product
constexpr std::size_t kBatchBytes = 1 << 19;

class IntegerPacker {
 public:
  IntegerPacker(const Program& program, const InstructionSet& isa, Constants& constants,
                PackedLayer& packed)
      : program_(program),
        kernels_(*isa.integers),
        lanes_(isa.lanes),
        constants_(constants),
        packed_(packed),
        in_(shape_of(program, source_, lanes_)) {
    plan_.gives_bytes = spec_.quantum > 0;
    plan_.addend = kImage;
  }

  void pack_conversion() {
    plan_.run = kernels_.convert;
    const float scale = plan_.gives_bytes ? 1 / spec_.quantum : quantum_in(0);
    layer_.parameters[0] = scale;
    layer_.parameters[1] = plan_.gives_bytes ? float(spec_.zero) : -float(zero_in()) * scale;
    layer_.batch = std::max(1, kBatchPixels / pixels_);
  }

  void pack_convolution() {
    plan_.run = kernels_.convolve;
    lay_out_window();
    round_weights(fuse_addend());
  }

 private:
  float quantum_in(int channel) const {
    return source_ == kImage ? program_.scale[channel] : program_.layers[source_].quantum;
  }
  int zero_in() const {
    return source_ == kImage ? int(program_.mean[0]) : program_.layers[source_].zero;
  }

  // For each pixel of a batch: place(block, y, x).
  template <class Place>
  const int* pixel_table(Place place) {
    int* const table = constants_.allocate<int>(std::size_t(layer_.batch) * pixels_);
    int* pixel = table;
    for (int block = 0; block < layer_.batch; ++block)
      for (int y = 0; y < out_.rows; ++y)
        for (int x = 0; x < out_.side; ++x) *pixel++ = place(block, y, x);
    return table;
  }

  void lay_out_window() {
    const int side = out_.side, stride = in_.side / side;
    const auto extent = [&](int axis) {
      return ((axis ? side : out_.rows) - 1) * stride + spec_.kernel[axis];
    };
    Window& window = layer_.window;
    window = {false, -spec_.pad[0], -spec_.pad[1], extent(0), extent(1), stride, out_.rows, 0};
    window.in_place = source_ != kImage && window.top == 0 && window.left == 0 &&
                      spec_.kernel[0] <= in_.rows / out_.rows && spec_.kernel[1] <= stride;
    if (window.in_place) window.height = in_.rows, window.width = in_.side;
    const int row_bytes = window.width * in_.stride;
    // A row of the kernel is read in whole words, which over the image may pass the window's end.
    const std::size_t bytes = std::size_t(window.height) * row_bytes;
    window.floats = (source_ == kImage ? round_up(bytes + kWord, kCacheLine) : bytes) / kWord;
    layer_.batch = std::clamp<int>(kBatchPixels / pixels_, 1,
                                   std::max<std::size_t>(1, kBatchBytes / bytes));
    layer_.granule = std::clamp(kernels_.tile_rows / pixels_, 1, layer_.batch);
    packed_.reads_neighbours = !window.in_place;
    packed_.scratch_floats = window.in_place ? 0 : layer_.batch * window.floats;
    layer_.pixels = pixel_table([&](int block, int y, int x) {
      return block * int(window.floats) * kWord + (y * row_bytes + x * in_.stride) * stride;
    });

    row_words_ = (spec_.kernel[1] * in_.stride + kWord - 1) / kWord;
    layer_.tap_count = spec_.kernel[0] * row_words_;
    int* taps = constants_.allocate<int>(layer_.tap_count);
    for (int tap = 0; tap < layer_.tap_count; ++tap)
      taps[tap] = tap / row_words_ * row_bytes + tap % row_words_ * kWord;
    layer_.taps = taps;
    std::uint8_t* blank = constants_.allocate<std::uint8_t>(row_bytes);
    std::fill_n(blank, row_bytes, zero_in());
    plan_.blank = blank;
  }

  // Returns what the addend's own zero takes from the result.
  float fuse_addend() {
    if (!plan_.gives_bytes || spec_.steps.empty()) return 0;
    plan_.addend = spec_.steps[0].operand;
    const LayerSpec& addend = program_.layers[plan_.addend];
    const int side = addend.side, factor = out_.side / side;
    plan_.addend_pixels = pixel_table([&](int block, int y, int x) {
      return ((block * program_.rows_of(plan_.addend) + y / factor) * side + x / factor) * out_.stride;
    });
    plan_.addend_scale = addend.quantum / spec_.quantum;
    return float(addend.zero) * plan_.addend_scale;
  }

  // Each output channel gets the scale at which its largest weight just fits.
  void round_weights(float addend_zero) {
    const int vectors = out_.stride / lanes_, widest = kernels_.tile_vectors;
    layer_.panel_count = (vectors + widest - 1) / widest;
    packed_.weight_floats = std::size_t(layer_.tap_count) * out_.stride;
    packed_.products = packed_.weight_floats / lanes_ * pixels_;
    Panel* panels = constants_.allocate<Panel>(layer_.panel_count);
    auto* words = constants_.allocate<std::int32_t>(packed_.weight_floats);
    auto* starts = constants_.allocate<std::int32_t>(out_.stride);
    float *scales = constants_.allocate<float>(out_.stride),
          *bias = constants_.allocate<float>(out_.stride);
    const float unit = plan_.gives_bytes ? 1 / spec_.quantum : 1;
    const float shift = plan_.gives_bytes ? float(spec_.zero) - addend_zero : 0;
    for (int index = 0; index < layer_.panel_count; ++index) {
      const int first = vectors * index / layer_.panel_count * lanes_;
      const int width = vectors * (index + 1) / layer_.panel_count * lanes_ - first;
      panels[index] = {first, width / lanes_, 0, 1, std::size_t(layer_.tap_count) * first};
      for (int output = first; output < std::min(first + width, spec_.channels); ++output) {
        std::int32_t* column = words + panels[index].weights + (output - first);
        scales[output] = unit * round_column(output, column, width, starts[output]);
        bias[output] = unit * spec_.bias[output] + shift;
      }
    }
    layer_.panels = panels;
    layer_.bias = bias;
    plan_.weights = words;
    plan_.starts = starts;
    plan_.scales = scales;
  }

  // Writes one output's weights, `width` words apart, and returns their scale.
  float round_column(int output, std::int32_t* column, int width, std::int32_t& start) const {
    const int area = spec_.kernel[0] * spec_.kernel[1];
    const float* weights = &spec_.weights[std::size_t(output) * in_.channels * area];
    const auto weight = [&](int input, int tap) {
      return double(weights[input * area + tap]) * quantum_in(input % 3);
    };
    double largest = 1e-30;
    for (int input = 0; input < in_.channels; ++input)
      for (int tap = 0; tap < area; ++tap) largest = std::max(largest, std::abs(weight(input, tap)));
    const double limit = kernels_.largest_weight, scale = largest / limit;
    for (int input = 0; input < in_.channels; ++input) {
      // Neighbouring pixels are alike, so each tap makes up for the rounding of the one before.
      double carried = 0;
      for (int tap = 0; tap < area; ++tap) {
        const double exact = weight(input, tap) / scale + carried;
        const double rounded = std::clamp(std::round(exact), -limit, limit);
        carried = exact - rounded;
        const int byte = tap % spec_.kernel[1] * in_.stride + input;
        const std::size_t word = tap / spec_.kernel[1] * row_words_ + byte / kWord;
        reinterpret_cast<std::int8_t*>(column + word * width)[byte % kWord] = std::int8_t(rounded);
        start += (kernels_.input_shift - zero_in()) * int(rounded);
      }
    }
    return float(std::min(scale, 1e30));
  }

  const Program& program_;
  const IntegerKernels& kernels_;
  const int lanes_;
  Constants& constants_;
  PackedLayer& packed_;
  Layer& layer_ = packed_.layer;
  Integers& plan_ = layer_.integers;
  const LayerSpec& spec_ = program_.layers[layer_.index];
  const int source_ = spec_.sources[0];
  const Shape in_, out_ = layer_.shape;
  const int pixels_ = out_.rows * out_.side;  // of a block
  int row_words_ = 0;
};

}  // namespace

void pack_integers(const Program& program, const InstructionSet& isa, Constants& constants,
                   PackedLayer& packed) {
  if (!isa.integers) throw std::invalid_argument(std::string(isa.name) + " has no integer kernels");
  IntegerPacker packer(program, isa, constants, packed);
  if (program.layers[packed.layer.index].operation == Operation::convert)
    packer.pack_conversion();
  else
    packer.pack_convolution();
}

}  // namespace gtd::engine

#include "engine/pack_integers.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <string>

#include "engine/rounding.h"

namespace gtd::engine {
namespace {

constexpr int kBatchTiles = 24;   // for Winograd, as kBatchPixels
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
    if (suits_byte_winograd(program_, layer_.index)) return pack_winograd();
    plan_.run = kernels_.convolve;
    lay_out_window();
    round_direct_weights();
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
    Window& window = layer_.window = window_of(spec_, in_, out_, out_.rows);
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
      return block * int(window.floats) * kWord + (y * row_bytes + x * in_.stride) * window.stride;
    });

    row_words_ = (spec_.kernel[1] * in_.stride + kWord - 1) / kWord;
    const int words = spec_.kernel[0] * row_words_;
    layer_.tap_count = int(round_up(words, kernels_.group));
    int* taps = constants_.allocate<int>(layer_.tap_count);
    for (int tap = 0; tap < words; ++tap)
      taps[tap] = tap / row_words_ * row_bytes + tap % row_words_ * kWord;
    layer_.taps = taps;
    make_blank(row_bytes);
  }

  void make_blank(std::size_t bytes) {
    std::uint8_t* blank = constants_.allocate<std::uint8_t>(bytes);
    std::fill_n(blank, bytes, zero_in());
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

  const float* weights_of(int output, int input) const {
    return &spec_.weights[(std::size_t(output) * in_.channels + input) * area_];
  }

  void round_direct_weights() {
    std::vector<int> places;
    for (int input = 0; input < in_.channels; ++input)
      for (int tap = 0; tap < area_; ++tap)
        places.push_back(tap / spec_.kernel[1] * row_words_ * kWord +
                         tap % spec_.kernel[1] * in_.stride + input);
    auto* starts = constants_.allocate<std::int32_t>(out_.stride);
    plan_.starts = starts;
    std::vector<double> exact(places.size());
    const auto column_of = [&](int output) {
      for (int input = 0; input < in_.channels; ++input)
        for (int tap = 0; tap < area_; ++tap)
          exact[input * area_ + tap] = double(weights_of(output, input)[tap]) * quantum_in(input % 3);
      RoundedColumn column = round_column(exact, places, column_bytes(), area_, kernels_.group);
      for (int weight : column.bytes) starts[output] += (kernels_.input_shift - zero_in()) * weight;
      return column;
    };
    lay_out_panels(pixels_, 1, column_of);
  }

  // kernels/byte_winograd.h gives the order of the points, and their layout.
  void pack_winograd() {
    const int lines = spec_.flat ? 1 : 4, tile_rows = spec_.flat ? 1 : 2;
    const int across = out_.side / 2, tiles = across * out_.rows / tile_rows;
    plan_.run = kernels_.winograd;
    layer_.batch = std::max(1, kBatchTiles / tiles);
    layer_.granule = std::max(1, kernels_.tile_rows / 2 / tiles);
    layer_.tap_count = lines * in_.channels;
    const std::size_t batch_tiles = std::size_t(layer_.batch) * tiles;
    layer_.winograd.plane_floats = round_up(batch_tiles * in_.stride, 32) + 16;
    packed_.scratch_floats =
        lines * layer_.winograd.plane_floats + batch_tiles * 4 * kernels_.tile_vectors * lanes_;
    packed_.reads_neighbours = true;
    int* corners = constants_.allocate<int>(batch_tiles);
    for (int tile = 0; tile < int(batch_tiles); ++tile)
      corners[tile] = tile / across * tile_rows * out_.side + tile % across * 2;
    layer_.pixels = corners;
    make_blank(in_.block_floats * sizeof(float));
    round_winograd_weights(tiles, lines);
  }

  void round_winograd_weights(int tiles, int lines) {
    constexpr int kRun = kWinogradChannels;
    const int inputs = in_.channels, points = 4 * lines, tile_pixels = pixels_ / tiles;
    std::vector<int> places;
    for (int input = 0; input < inputs; ++input)
      for (int point = 0; point < points; ++point)
        places.push_back(point / 2 * 2 * inputs + (input / kRun * 2 + point % 2) * kRun + input % kRun);
    const double quantum = quantum_in(0);
    const double unit = quantum * kWholeGain / (lines == 1 ? kRowGain : kSquareGain);
    const auto to_points = [](double a, double b, double c) {
      return std::array{(a + b + c) / 2, (a - b + c) / 2, a, c};
    };
    std::vector<double> exact(places.size());
    std::vector<double> starts(std::size_t(tile_pixels) * out_.stride);
    const auto column_of = [&](int output) {
      for (int input = 0; input < inputs; ++input) {
        const float* g = weights_of(output, input);
        std::array<double, 4> rows[3];
        for (int y = 0; y < spec_.kernel[0]; ++y) rows[y] = to_points(g[3 * y], g[3 * y + 1], g[3 * y + 2]);
        double* to = &exact[input * points];
        for (int x = 0; x < 4; ++x) {
          const auto down = lines == 1 ? std::array{rows[0][x], 0., 0., 0.}
                                       : to_points(rows[0][x], rows[1][x], rows[2][x]);
          for (int y = 0; y < lines; ++y) to[4 * y + x] = down[y] * (x || y ? unit : quantum * tile_pixels);
        }
      }
      RoundedColumn column = round_column(exact, places, column_bytes(), 1, kernels_.group);
      constexpr int kToOutputs[2][4]{{1, 1, 1, 0}, {1, -1, 0, 1}};
      for (int point = 0; point < points; ++point) {
        int sum = 0;
        for (int input = 0; input < inputs; ++input) sum += column.bytes[places[input * points + point]];
        const double start = double(sum) * (kernels_.input_shift - (point ? 128 : zero_in()));
        for (int pixel = 0; pixel < tile_pixels; ++pixel)
          starts[pixel * out_.stride + output] +=
              start * kToOutputs[pixel / 2][point / 4] * kToOutputs[pixel % 2][point % 4];
      }
      return column;
    };
    float* bias = lay_out_panels(tiles, tile_pixels, column_of);
    for (std::size_t i = starts.size(); i--;)
      bias[i] = float(bias[i % out_.stride] + starts[i] * plan_.scales[i % out_.stride]);
  }

  std::size_t column_bytes() const { return std::size_t(layer_.tap_count) * kWord; }

  // A block makes `rows` rows of the product. Returns room for `biases` rows, with the first filled.
  template <class ColumnOf>
  float* lay_out_panels(int rows, int biases, ColumnOf column_of) {
    const int vectors = out_.stride / lanes_, widest = kernels_.tile_vectors;
    layer_.panel_count = (vectors + widest - 1) / widest;
    packed_.weight_floats = std::size_t(layer_.tap_count) * out_.stride;
    packed_.products = packed_.weight_floats / lanes_ * rows;
    Panel* panels = constants_.allocate<Panel>(layer_.panel_count);
    auto* words = constants_.allocate<std::int32_t>(packed_.weight_floats);
    float *scales = constants_.allocate<float>(out_.stride),
          *bias = constants_.allocate<float>(biases * out_.stride);
    const float unit = plan_.gives_bytes ? 1 / spec_.quantum : 1;
    const float shift = plan_.gives_bytes ? float(spec_.zero) - fuse_addend() : 0;
    for (int index = 0; index < layer_.panel_count; ++index) {
      const int first = vectors * index / layer_.panel_count * lanes_;
      const int width = vectors * (index + 1) / layer_.panel_count * lanes_ - first;
      panels[index] = {first, width / lanes_, 0, 1, std::size_t(layer_.tap_count) * first};
      for (int output = first; output < std::min(first + width, spec_.channels); ++output) {
        const RoundedColumn column = column_of(output);
        std::int32_t* to = words + panels[index].weights + (output - first);
        for (std::size_t tap = 0; tap < std::size_t(layer_.tap_count); ++tap)
          std::memcpy(to + tap * width, &column.bytes[tap * kWord], kWord);
        scales[output] = unit * float(std::min(column.scale, 1e30));
        bias[output] = unit * spec_.bias[output] + shift;
      }
    }
    layer_.panels = panels;
    layer_.bias = bias;
    plan_.weights = words;
    plan_.scales = scales;
    return bias;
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
  const int area_ = spec_.kernel[0] * spec_.kernel[1];
  int row_words_ = 0;
};

}  // namespace

bool suits_byte_winograd(const Program& program, int index) {
  const LayerSpec& layer = program.layers[index];
  const int source = layer.sources[0], rim = layer.flat ? 0 : 1;
  const int inputs = program.channels_of(source);
  return layer.kernel == std::array{1 + 2 * rim, 3} && layer.pad == std::array{rim, 1} &&
         layer.side > 1 && layer.side == program.side_of(source) &&
         layer.flat == program.is_flat(source) && inputs % kWinogradChannels == 0 &&
         std::min(inputs, layer.channels) >= 2 * kWinogradChannels;
}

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

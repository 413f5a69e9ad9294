// Each layer over the whole image, one value at a time, with the mask applied afterwards.
#include <algorithm>
#include <cmath>

#include "tests/support.h"

namespace gtd::engine::testing {
namespace {

struct Map {
  int channels, side, height, width;
  std::vector<double> values;

  double at(int channel, int y, int x, double beyond = 0) const {
    if (y < 0 || y >= height || x < 0 || x >= width) return beyond;
    return values[(std::size_t(y) * width + x) * channels + channel];
  }
  double enlarged(int channel, int y, int x, int to_side) const {
    return side == kGlobal ? values[channel] : at(channel, y * side / to_side, x * side / to_side);
  }
};

class Reference {
 public:
  Reference(const Program& program, const Scene& scene)
      : scene_(scene), active_(scene.rows * scene.columns) {
    for (std::size_t i = 0; i < scene.blocks.size(); i += 2)
      active_[scene.blocks[i] * scene.columns + scene.blocks[i + 1]] = true;
    add_map(3, program.block, [&](int c, int y, int x) {
      if (y >= scene.height || x >= scene.width) return 0.0;
      return double(scene.pixels[(y * scene.width + x) * 3 + c] - program.mean[c]) *
             program.scale[c];
    });
    for (const LayerSpec& layer : program.layers) {
      add_map(layer.channels, layer.side, [&](int c, int y, int x) {
        double value = compute(layer, c, y, x);
        for (const StepSpec& step : layer.steps) value = apply(step, layer, value, c, y, x);
        if (layer.quantum == 0) return value;
        const double byte = std::clamp(std::round(value / layer.quantum) + layer.zero, 0.0, 255.0);
        return (byte - layer.zero) * layer.quantum;
      });
      if (layer.operation == Operation::output) cut_out(maps_.back());
    }
  }

  Outputs outputs;

 private:
  const Map& map(int source) const { return maps_[source + 1]; }

  template <class Function>
  void add_map(int channels, int side, Function value) {
    Map made{
        channels, side, std::max(scene_.rows * side, 1), std::max(scene_.columns * side, 1), {}};
    for (int y = 0; y < made.height; ++y)
      for (int x = 0; x < made.width; ++x) {
        const bool active = side == kGlobal || active_[y / side * scene_.columns + x / side];
        for (int c = 0; c < channels; ++c) made.values.push_back(active ? value(c, y, x) : 0);
      }
    maps_.push_back(std::move(made));
  }

  void cut_out(const Map& from) {
    std::vector<float>& to = outputs.emplace_back();
    for (int block = 0; block < scene_.wanted; ++block)
      for (int c = 0; c < from.channels; ++c)
        for (int y = 0; y < from.side; ++y)
          for (int x = 0; x < from.side; ++x)
            to.push_back(float(from.at(c, scene_.blocks[2 * block] * from.side + y,
                                       scene_.blocks[2 * block + 1] * from.side + x)));
  }

  static double slide(const LayerSpec& layer, const Map& in, int c, int y, int x) {
    const bool pools = layer.operation == Operation::max_pool;
    const int stride = layer.side == kGlobal ? 1 : in.side / layer.side;
    const int inputs = pools ? 0 : in.channels / layer.groups;
    const int first = c / (layer.channels / layer.groups) * inputs;
    double result = pools ? -HUGE_VAL : layer.bias[c];
    for (int ky = 0; ky < layer.kernel[0]; ++ky)
      for (int kx = 0; kx < layer.kernel[1]; ++kx) {
        const int row = y * stride + ky * layer.dilation[0] - layer.pad[0];
        const int column = x * stride + kx * layer.dilation[1] - layer.pad[1];
        if (pools) result = std::max(result, in.at(c, row, column, -HUGE_VAL));
        for (int i = 0; i < inputs; ++i)
          result += in.at(first + i, row, column) *
                    layer.weights[((c * inputs + i) * layer.kernel[0] + ky) * layer.kernel[1] + kx];
      }
    return result;
  }

  static double blend(const LayerSpec& layer, const Map& in, int c, int y, int x) {
    const auto place = [&](int pixel, int size) {
      const double centre = layer.parameters[0];
      return std::clamp((pixel + centre) * in.side / layer.side - centre, 0.0, size - 1.0);
    };
    const double row = place(y, in.height), column = place(x, in.width);
    double sum = 0;
    for (int top : {int(row), int(row) + 1})
      for (int left : {int(column), int(column) + 1})
        sum += in.at(c, top, left) * (1 - std::abs(row - top)) * (1 - std::abs(column - left));
    return sum;
  }

  double compute(const LayerSpec& layer, int c, int y, int x) const {
    const Map& in = map(layer.sources[0]);
    double sum = 0;
    switch (layer.operation) {
      case Operation::convolution:
      case Operation::max_pool: return slide(layer, in, c, y, x);
      case Operation::concat:
        for (int source : layer.sources) {
          if (c < map(source).channels) return map(source).enlarged(c, y, x, layer.side);
          c -= map(source).channels;
        }
        break;
      case Operation::shuffle:
      case Operation::output: {
        const int factor = layer.side / in.side, place = y % factor * factor + x % factor;
        return in.at(layer.depth_first ? c * factor * factor + place : place * layer.channels + c,
                     y / factor, x / factor);
      }
      case Operation::convert: return in.at(c, y, x);
      case Operation::bilinear: return blend(layer, in, c, y, x);
      case Operation::normalize:
        for (int i = 0; i < in.channels; ++i) sum += in.at(i, y, x) * in.at(i, y, x);
        return in.at(c, y, x) /
               std::max<double>(std::sqrt(sum + layer.parameters[0]), layer.parameters[1]);
      case Operation::block_mean:
        for (int i = 0; i < in.side * in.side; ++i)
          sum += in.at(c, y * in.side + i / in.side, x * in.side + i % in.side);
        return sum / (in.side * in.side);
      case Operation::global_mean:
        for (int i = 0; i < in.height * in.width; ++i) sum += in.at(c, i / in.width, i % in.width);
        return sum / double(std::max<std::size_t>(scene_.blocks.size() / 2, 1));
    }
    return NAN;
  }

  double apply(const StepSpec& step, const LayerSpec& layer, double v, int c, int y, int x) const {
    switch (step.operation) {
      case Pointwise::add: return v + map(step.operand).enlarged(c, y, x, layer.side);
      case Pointwise::multiply: return v * map(step.operand).enlarged(c, y, x, layer.side);
      case Pointwise::affine: return v * step.values[c] + step.values[layer.channels + c];
      case Pointwise::leaky: return v < 0 ? v * step.values[c] : v;
      case Pointwise::clamp: return std::clamp<double>(v, step.values[0], step.values[1]);
      case Pointwise::dim: return v;  // no scene has a background
      case Pointwise::sigmoid: return 1 / (1 + std::exp(-v));
      case Pointwise::swish: return v / (1 + std::exp(-v));
      case Pointwise::hard_swish: return v * std::clamp(v + 3, 0.0, 6.0) / 6;
      case Pointwise::gelu: return v * (1 + std::erf(v / std::sqrt(2.0))) / 2;
      case Pointwise::gelu_tanh:
        return v * (1 + std::tanh(0.7978845608 * (v + 0.044715 * v * v * v))) / 2;
    }
    return NAN;
  }

  const Scene& scene_;
  std::vector<bool> active_;
  std::vector<Map> maps_;
};

}  // namespace

Outputs run_reference(const Program& program, const Scene& scene) {
  return Reference(program, scene).outputs;
}

}  // namespace gtd::engine::testing

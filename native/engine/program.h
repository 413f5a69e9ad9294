// A network as lowering hands it over: plain data, not yet trusted.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "engine/operations.h"

namespace gtd::engine {

struct StepSpec {
  Pointwise operation = Pointwise::clamp;
  int operand = 0;
  std::vector<float> values;
};

// Sources and operands are the positions of earlier layers. Pairs are (vertical, horizontal).
struct LayerSpec {
  Operation operation = Operation::concat;
  std::vector<int> sources;
  int channels = 0;
  int side = 0;  // of one block, in this layer's pixels
  bool flat = false;  // a block is one pixel high, and still `side` wide
  std::array<int, 2> kernel{1, 1}, dilation{1, 1}, pad{0, 0};  // pad: above and to the left
  int groups = 1;
  bool depth_first = false;  // a shuffle reads channels as (channel, y, x), not (y, x, channel)
  std::array<float, 2> parameters{0, 0};
  std::vector<float> weights;  // [channels][source channels / groups][kernel y][kernel x]
  std::vector<float> bias;
  std::vector<StepSpec> steps;
  // Above zero, the result is kept in bytes: round(x / quantum) + zero, held within 0 to 255.
  float quantum = 0;
  int zero = 0;

  int span(int axis) const { return (kernel[axis] - 1) * dilation[axis] + 1; }

  // The sources, and then the steps' operands.
  std::vector<int> inputs() const {
    std::vector<int> all = sources;
    for (const StepSpec& step : steps)
      if (step.operation == Pointwise::add || step.operation == Pointwise::multiply)
        all.push_back(step.operand);
    return all;
  }
};

struct Program {
  int block = 0;
  std::array<float, 3> mean{0, 0, 0}, scale{1, 1, 1};  // in the image's channel order
  std::vector<LayerSpec> layers;

  int channels_of(int source) const { return source == kImage ? 3 : layers[source].channels; }
  int side_of(int source) const { return source == kImage ? block : layers[source].side; }
  bool is_flat(int source) const { return source != kImage && layers[source].flat; }
  int rows_of(int source) const { return is_flat(source) ? 1 : side_of(source); }
  bool is_bytes(int source) const { return source != kImage && layers[source].quantum > 0; }
  // Whether a layer reads or gives bytes, and so needs the integer kernels.
  bool is_integer(int index) const { return is_bytes(index) || is_bytes(layers[index].sources[0]); }
};

constexpr int kMaxLayers = 4096;
constexpr int kMaxChannels = 8192;
constexpr int kMaxSide = 256;
constexpr int kMaxIntegerDepth = 1 << 15;  // products in one sum, which must fit 32 bits
constexpr int kMaxKernelSpan = 128;
constexpr std::size_t kMaxBlockFloats = std::size_t{1} << 24;  // for one block or its window

// Throws std::invalid_argument, naming the layer and the fault, unless the program is safe to run.
void validate(const Program& program);

}  // namespace gtd::engine

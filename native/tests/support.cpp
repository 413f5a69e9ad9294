#include "tests/support.h"

#include <algorithm>
#include <cmath>

namespace gtd::engine::testing {
namespace {

std::vector<float> reals(Random& random, std::size_t count, float scale) {
  std::vector<float> values(count);
  for (float& value : values) value = scale * random.real();
  return values;
}

LayerSpec reading(const Program& program, int source, Operation operation) {
  LayerSpec layer;
  layer.operation = operation;
  layer.sources = {source};
  layer.channels = program.channels_of(source);
  layer.side = program.side_of(source);
  return layer;
}

void choose_window(Random& random, LayerSpec& layer) {
  if (layer.side == kGlobal) return;
  layer.side = std::max(1, layer.side / random.pick({1, 1, 2, 2, 4}));
  const bool common = random.below(2), pools = layer.operation == Operation::max_pool;
  for (int axis : {0, 1}) {
    layer.kernel[axis] = common ? 3 : random.pick({1, 1, 2, 3, 5});
    layer.dilation[axis] = common || pools ? 1 : random.pick({1, 1, 2});
    layer.pad[axis] =
        common ? 1 : random.below((layer.kernel[axis] - 1) * layer.dilation[axis] + 1);
  }
}

LayerSpec convolution(Random& random, const Program& program, int source) {
  LayerSpec layer = reading(program, source, Operation::convolution);
  choose_window(random, layer);
  const int inputs = layer.channels;
  layer.groups = source == kImage ? 1 : random.pick({1, 1, 1, inputs, inputs % 2 ? 1 : 2});
  if (layer.groups == 1 || layer.groups != inputs)
    layer.channels =
        random.pick({2, 4, 16, 16, 20, 36, 52}) + (layer.groups == 1 && !random.below(4));
  const int fan_in = inputs / layer.groups * layer.kernel[0] * layer.kernel[1];
  layer.weights = reals(random, layer.channels * fan_in, std::sqrt(3.0f / float(fan_in)));
  layer.bias = reals(random, layer.channels, 0.5f);
  return layer;
}

void maybe_shuffle(Random& random, LayerSpec& layer) {
  if (layer.channels % 4 || layer.side > 8) return;
  layer.channels /= 4;
  layer.side *= 2;
  layer.depth_first = random.below(2);
}

LayerSpec random_layer(Random& random, Program& program) {
  const int count = int(program.layers.size());
  const int source = count - 1 - random.below(std::min(count, 3)), side = program.side_of(source);
  const auto start = [&](Operation operation) { return reading(program, source, operation); };
  LayerSpec layer = start(Operation::concat);
  switch (side == kGlobal ? random.pick({0, 9}) : random.below(12)) {
    case 0:
      layer.side = std::clamp(side * random.pick({1, 2}), 1, 16);
      for (int other = 0; other < count && layer.channels < 60; ++other)
        if (program.side_of(other) <= layer.side && random.below(2)) {
          layer.sources.push_back(other);
          layer.channels += program.channels_of(other);
        }
      return layer;
    case 1:
      layer = start(Operation::max_pool);
      choose_window(random, layer);
      return layer;
    case 2:
      layer = start(Operation::shuffle);
      maybe_shuffle(random, layer);
      return layer;
    case 3:
      layer = start(Operation::bilinear);
      layer.side = std::min(side * random.pick({2, 4}), 16);
      layer.parameters[0] = 0.5f * float(random.below(2));
      return layer;
    case 4:
      layer = start(Operation::normalize);
      layer.parameters = {0.1f, 1.0f};
      return layer;
    case 5:
      program.layers.push_back(start(Operation::block_mean));
      program.layers.back().side = 1;
      layer = reading(program, count, Operation::global_mean);
      layer.side = kGlobal;
      return layer;
    default: return convolution(random, program, source);
  }
}

void add_steps(Random& random, const Program& program, LayerSpec& layer) {
  for (int left = random.below(3); left; --left) {
    StepSpec step{Pointwise(random.below(int(Pointwise::gelu_tanh) + 1)), 0, {}};
    if (step.operation == Pointwise::affine) step.values = reals(random, 2 * layer.channels, 1);
    if (step.operation == Pointwise::leaky) step.values = reals(random, layer.channels, 1);
    if (step.operation == Pointwise::dim) step.values = {0.5f};
    if (step.operation == Pointwise::dim && layer.side == kGlobal) continue;
    if (step.operation == Pointwise::clamp) step.values = {0, random.below(2) ? HUGE_VALF : 1};
    if (step.operation == Pointwise::add || step.operation == Pointwise::multiply) {
      step.operand = int(program.layers.size()) - 1;
      while (step.operand >= 0 && (program.channels_of(step.operand) != layer.channels ||
                                   program.side_of(step.operand) > layer.side))
        --step.operand;
      if (step.operand < 0) continue;
    }
    layer.steps.push_back(step);
  }
}

}  // namespace

Program random_program(Random& random) {
  Program program{random.pick({4, 8, 16}), {100, 120, 140}, {0.01f, 0.02f, 0.015f}, {}};
  program.layers.push_back(convolution(random, program, kImage));
  for (int left = 2 + random.below(6); left; --left) {
    LayerSpec layer = random_layer(random, program);
    add_steps(random, program, layer);
    program.layers.push_back(layer);
  }
  for (int source = int(program.layers.size()) - 1, left = 2; source >= 0 && left; --source) {
    if (program.side_of(source) == kGlobal) continue;
    LayerSpec output = reading(program, source, Operation::output);
    maybe_shuffle(random, output);
    program.layers.push_back(output);
    --left;
  }
  return program;
}

Program random_integer_program(Random& random) {
  Program program{random.pick({4, 8, 16, 32}), {120, 120, 120}, {0.01f, 0.01f, 0.01f}, {}};
  const auto add = [&](LayerSpec layer, bool as_bytes) {
    if (as_bytes) layer.quantum = 0.0213f, layer.zero = random.pick({0, 128});
    program.layers.push_back(layer);
    return int(program.layers.size()) - 1;
  };
  int source = kImage;
  for (int left = 1 + random.below(4); left >= 0; --left) {
    LayerSpec layer = reading(program, source, Operation::convolution);
    do choose_window(random, layer);
    while (layer.dilation != std::array<int, 2>{1, 1});
    const int inputs = layer.channels, fan_in = inputs * layer.kernel[0] * layer.kernel[1];
    const bool sums = left && source != kImage && random.below(2);
    if (!sums) layer.channels = random.pick({3, 8, 16, 20, 36, 52, 68});
    // Three values round to themselves at any scale.
    for (int i = 0; i < layer.channels * fan_in; ++i)
      layer.weights.push_back(float(random.below(3) - 1) * 1.3719f / std::sqrt(float(fan_in)));
    layer.bias = reals(random, layer.channels, 0.5137f);
    if (sums) {
      layer.side = program.side_of(source);
      layer.steps.push_back({Pointwise::add, source, {}});
    }
    const bool as_bytes = sums || source == kImage || random.below(2);
    source = add(layer, as_bytes);
    if (as_bytes == (left == 0)) source = add(reading(program, source, Operation::convert), left);
  }
  add(reading(program, source, Operation::output), false);
  return program;
}

Program random_winograd_program(Random& random) {
  Program program{random.pick({2, 4, 8}), {120, 120, 120}, {0.01f, 0.01f, 0.01f}, {}};
  for (int source : {kImage, 0}) {
    LayerSpec layer = reading(program, source, Operation::convolution);
    const int fan_in = 9 * layer.channels;
    layer.kernel = {3, 3}, layer.pad = {1, 1};
    if (source == kImage) {
      layer.channels = random.pick({32, 48, 80});
    } else if (random.below(2)) {
      layer.steps.push_back({Pointwise::add, source, {}});
    } else {
      layer.channels = random.pick({32, 37, 64});
    }
    layer.weights = reals(random, layer.channels * fan_in, std::sqrt(3.0f / float(fan_in)));
    layer.bias = reals(random, layer.channels, 0.5f);
    if (source == kImage || !layer.steps.empty() || random.below(2))
      layer.quantum = 0.04f, layer.zero = random.pick({0, 128});
    program.layers.push_back(layer);
  }
  if (program.is_bytes(1)) program.layers.push_back(reading(program, 1, Operation::convert));
  program.layers.push_back(reading(program, int(program.layers.size()) - 1, Operation::output));
  return program;
}

Scene random_scene(Random& random, int block, int most_blocks_across) {
  Scene scene{};
  scene.rows = 1 + random.below(most_blocks_across);
  scene.columns = 1 + random.below(most_blocks_across);
  scene.height = scene.rows * block - random.below(block);
  scene.width = scene.columns * block - random.below(block);
  scene.pixels.resize(std::size_t(scene.height) * scene.width * 3);
  for (std::uint8_t& pixel : scene.pixels) pixel = std::uint8_t(random.below(256));
  const int percent = random.pick({30, 70, 100});
  for (int cell = 0; cell < scene.rows * scene.columns; ++cell)
    if (random.below(100) < percent)
      scene.blocks.insert(scene.blocks.begin() + 2 * random.below(scene.blocks.size() / 2 + 1),
                          {cell / scene.columns, cell % scene.columns});
  const int count = int(scene.blocks.size() / 2);
  scene.wanted = random.pick({count, count, count / 2, std::min(count, 1)});
  return scene;
}

Outputs run_engine(const Engine& engine, const Scene& scene, ThreadPool& pool) {
  Outputs outputs;
  std::vector<void*> arrays;
  for (const Shape& shape : engine.outputs())
    outputs.emplace_back(std::size_t(scene.wanted) * shape.channels * shape.rows * shape.side);
  for (std::vector<float>& output : outputs) arrays.push_back(output.data());
  const Image image{scene.pixels.data(), scene.height, scene.width, 3 * scene.width};
  const int count = int(scene.blocks.size() / 2);
  // Bytes go first and are overwritten: they are here for the sanitizers to watch.
  for (bool as_bytes : {true, false})
    engine.run({image, scene.blocks.data(), count, scene.wanted, arrays.data(), as_bytes}, pool);
  return outputs;
}

}  // namespace gtd::engine::testing

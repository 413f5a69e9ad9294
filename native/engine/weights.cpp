#include "engine/weights.h"

#include <algorithm>

namespace gtd::engine {
namespace {

// How much each of a kernel's three taps counts at each point of kernels/winograd_transforms.h.
using Points = double[6][3];
constexpr Points kTile4{{1. / 4, 0, 0},
                        {-1. / 6, -1. / 6, -1. / 6},
                        {-1. / 6, 1. / 6, -1. / 6},
                        {1. / 24, 1. / 12, 1. / 6},
                        {1. / 24, -1. / 12, 1. / 6},
                        {0, 0, 1}};
constexpr Points kTile2{{1, 0, 0}, {0.5, 0.5, 0.5}, {0.5, -0.5, 0.5}, {0, 0, 1}};
// For stride 2, where the outer taps and the middle one belong to different phases.
constexpr Points kHalving4{{1. / 2, 1. / 2, 0},
                           {-1. / 2, -1. / 2, -1. / 2},
                           {-1. / 6, -1. / 6, 1. / 6},
                           {1. / 6, 1. / 6, 1. / 3},
                           {0, 0, 1}};
constexpr Points kHalving2{{1, 1, 0}, {1, 1, 1}, {0, 0, 1}};

// One tap of the kernel, and its share in one packed value.
struct Term {
  int tap;
  double factor;
};
using Recipe = std::vector<Term>;

// Panels of nearly equal width. Each reads only the inputs of the groups that it overlaps.
PackedWeights lay_out_panels(const LayerSpec& spec, int inputs, int taps, const InstructionSet& isa,
                             Constants& constants) {
  const int lanes = isa.lanes, outputs = spec.channels / spec.groups;
  const int vectors = (spec.channels + lanes - 1) / lanes;
  const int widest = std::min(isa.tile_vectors, (outputs + lanes - 1) / lanes);
  const int count = (vectors + widest - 1) / widest;
  PackedWeights packed{nullptr, constants.allocate<Panel>(count), count, 0, 0};
  for (int index = 0; index < count; ++index) {
    const int first = vectors * index / count * lanes, end = vectors * (index + 1) / count * lanes;
    const int first_input = first / outputs * inputs;
    const int depth = ((std::min(end, spec.channels) - 1) / outputs + 1) * inputs - first_input;
    packed.panels[index] = {first, (end - first) / lanes, first_input, depth, packed.plane_floats};
    packed.plane_floats += std::size_t(taps) * depth * (end - first);
  }
  return packed;
}

// `recipes` is [plane][tap].
PackedWeights pack_panels(const LayerSpec& spec, int input_channels,
                          const std::vector<Recipe>& recipes, int taps, const InstructionSet& isa,
                          Constants& constants) {
  const int inputs = input_channels / spec.groups, outputs = spec.channels / spec.groups;
  const int area = spec.kernel[0] * spec.kernel[1];
  PackedWeights packed = lay_out_panels(spec, inputs, taps, isa, constants);
  packed.floats = recipes.size() / taps * packed.plane_floats;
  packed.weights = constants.allocate<float>(packed.floats);
  std::vector<double> kernels, sums;  // [tap][output] and [output], for one input of one panel
  for (const Panel* panel = packed.panels; panel < packed.panels + packed.panel_count; ++panel) {
    const std::size_t width = panel->vectors * isa.lanes;
    for (int k = 0; k < panel->depth; ++k) {
      const int group = (panel->first_input + k) / inputs,
                input = (panel->first_input + k) % inputs;
      const int end = std::min((group + 1) * outputs, panel->first_output + int(width));
      kernels.assign(area * width, 0);
      for (int output = std::max(group * outputs, panel->first_output); output < end; ++output)
        for (int tap = 0; tap < area; ++tap)
          kernels[tap * width + (output - panel->first_output)] =
              spec.weights[(std::size_t(output) * inputs + input) * area + tap];
      for (std::size_t index = 0; index < recipes.size(); ++index) {
        sums.assign(width, 0);
        for (const Term& term : recipes[index])
          for (std::size_t i = 0; i < width; ++i)
            sums[i] += term.factor * kernels[term.tap * width + i];
        float* to = packed.weights + index / taps * packed.plane_floats + panel->weights +
                    (index % taps * panel->depth + k) * width;
        std::transform(sums.begin(), sums.end(), to, [](double sum) { return float(sum); });
      }
    }
  }
  return packed;
}

}  // namespace

PackedWeights pack_depthwise(const LayerSpec& spec, const InstructionSet& isa,
                             Constants& constants) {
  const std::size_t area = spec.kernel[0] * spec.kernel[1];
  const std::size_t stride = round_up(spec.channels, isa.lanes);
  float* weights = constants.allocate<float>(area * stride);
  for (std::size_t i = 0; i < spec.weights.size(); ++i)
    weights[i % area * stride + i / area] = spec.weights[i];
  return {weights, nullptr, 0, 0, area * stride};
}

PackedWeights pack_direct(const LayerSpec& spec, int input_channels, bool whole_rows,
                          const InstructionSet& isa, Constants& constants) {
  const int area = spec.kernel[0] * spec.kernel[1];
  std::vector<Recipe> recipes;
  for (int tap = 0; tap < area; ++tap) recipes.push_back({Term{tap, 1}});
  const PackedWeights packed = pack_panels(spec, input_channels, recipes, area, isa, constants);
  if (whole_rows)
    for (int panel = 0; panel < packed.panel_count; ++panel)
      packed.panels[panel].depth *= spec.kernel[1];
  return packed;
}

PackedWeights pack_winograd(const LayerSpec& spec, int input_channels, const Winograd& plan,
                            const InstructionSet& isa, Constants& constants) {
  const bool halving = plan.stride == 2, large = plan.tile == 4;
  const Points& factors = halving ? (large ? kHalving4 : kHalving2) : (large ? kTile4 : kTile2);
  const int points = plan.tile + 3 - plan.stride, phases = plan.stride * plan.stride;
  std::vector<Recipe> recipes(points * points * phases);
  for (int x = 0; x < points; ++x)
    for (int y = 0; y < points; ++y)
      for (int tap = 0; tap < 9; ++tap) {
        const int row = tap / 3, column = tap % 3;
        const int phase = halving ? column % 2 + row % 2 * (x == plan.tile ? 1 : 2) : 0;
        const double factor = factors[y][row] * factors[x][column];
        if (factor != 0) recipes[(x * points + y) * phases + phase].push_back({tap, factor});
      }
  return pack_panels(spec, input_channels, recipes, phases, isa, constants);
}

}  // namespace gtd::engine

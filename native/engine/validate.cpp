#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>

#include "engine/program.h"

namespace gtd::engine {
namespace {

bool is_side(int side) { return side >= 1 && side <= kMaxSide && (side & (side - 1)) == 0; }

template <class Values>
bool all_finite(const Values& values) {
  return std::all_of(values.begin(), values.end(), [](float x) { return std::isfinite(x); });
}

class LayerCheck {
 public:
  LayerCheck(const Program& program, int index)
      : program_(program), layer_(program.layers[index]), index_(index) {}

  void run() const {
    require(layer_.channels >= 1 && layer_.channels <= kMaxChannels,
            "its " + std::to_string(layer_.channels) + " channels are not within 1 to " +
                std::to_string(kMaxChannels));
    require(layer_.side == kGlobal || is_side(layer_.side),
            "its side of " + std::to_string(layer_.side) + " is not a power of two up to " +
                std::to_string(kMaxSide));
    require(std::size_t(layer_.side) * layer_.side * layer_.channels <= kMaxBlockFloats,
            "one block of it is too large");
    require(all_finite(layer_.parameters), "a parameter is not finite");
    check_sources();
    check_operation();
    for (const StepSpec& step : layer_.steps) check_step(step);
    check_bytes();
    check_flatness();
  }

 private:
  void require(bool holds, const std::string& fault) const {
    if (!holds) throw std::invalid_argument("layer " + std::to_string(index_) + ": " + fault);
  }

  void check_readable(int source) const {
    require(
        source >= 0 && source < index_ && program_.layers[source].operation != Operation::output,
        "it reads " + std::to_string(source) + ", which is not an earlier layer");
  }

  void check_sources() const {
    const std::size_t most = layer_.operation == Operation::concat ? kMaxChannels : 1;
    require(!layer_.sources.empty() && layer_.sources.size() <= most,
            "it has the wrong number of sources");
    const bool may_read_image = layer_.operation == Operation::convolution && layer_.groups == 1;
    for (int source : layer_.sources)
      if (source != kImage || !may_read_image) check_readable(source);
  }

  void check_operation() const {
    const int channels = program_.channels_of(layer_.sources[0]);
    const int side = program_.side_of(layer_.sources[0]);
    const bool same_channels = channels == layer_.channels;
    switch (layer_.operation) {
      case Operation::convolution: check_window(side, channels); return check_weights(channels);
      case Operation::max_pool:
        check_window(side, channels);
        return require(same_channels, "pooling cannot change the channels");
      case Operation::concat: return check_concat();
      case Operation::output:
        require(layer_.steps.empty(), "an output cannot have steps");
        [[fallthrough]];
      case Operation::shuffle:
        return require(side != kGlobal && layer_.side >= side &&
                           channels * side * side == layer_.channels * layer_.side * layer_.side,
                       "its shape is not a rearrangement of its source's");
      case Operation::bilinear:
        return require(same_channels && side != kGlobal && layer_.side >= side &&
                           layer_.parameters[0] >= 0 && layer_.parameters[0] <= 0.5f,
                       "it is not an enlargement of its source");
      case Operation::normalize:
        return require(same_channels && side == layer_.side, "its shape is not its source's");
      case Operation::convert:
        return require(same_channels && side == layer_.side && side != kGlobal &&
                           program_.is_bytes(index_) != program_.is_bytes(layer_.sources[0]),
                       "it does not turn floats into bytes, or back");
      case Operation::block_mean:
        return require(same_channels && side != kGlobal && layer_.side == 1,
                       "it is not one pixel for each block");
      case Operation::global_mean:
        return require(same_channels && side == 1 && layer_.side == kGlobal,
                       "it is not one pixel from one for each block");
    }
    require(false, "its operation is unknown");
  }

  void check_window(int side, int channels) const {
    require(layer_.side <= side && (layer_.side == kGlobal) == (side == kGlobal),
            "its side is not its source's divided by a stride");
    std::size_t window = channels;
    for (int axis : {0, 1}) {
      const long long kernel = layer_.kernel[axis], dilation = layer_.dilation[axis];
      const long long span = (kernel - 1) * dilation + 1;
      require(kernel >= 1 && dilation >= 1 && dilation <= kMaxKernelSpan && span <= kMaxKernelSpan,
              "its kernel does not span 1 to " + std::to_string(kMaxKernelSpan) + " pixels");
      require(layer_.pad[axis] >= 0 && layer_.pad[axis] < span, "its padding exceeds its kernel");
      require(side != kGlobal || kernel == 1, "a kernel on a global value must be 1x1");
      window *= std::size_t(side + span);
    }
    require(window <= kMaxBlockFloats, "the window that one block reads is too large");
  }

  void check_weights(int inputs) const {
    require(
        layer_.groups >= 1 && inputs % layer_.groups == 0 && layer_.channels % layer_.groups == 0,
        "its groups do not divide its channels");
    const std::size_t expected = std::size_t(layer_.channels) * (inputs / layer_.groups) *
                                 layer_.kernel[0] * layer_.kernel[1];
    require(layer_.weights.size() == expected, "it has " + std::to_string(layer_.weights.size()) +
                                                   " weights, not " + std::to_string(expected));
    require(layer_.bias.size() == std::size_t(layer_.channels), "its bias has the wrong length");
    require(all_finite(layer_.weights) && all_finite(layer_.bias), "a weight is not finite");
  }

  void check_concat() const {
    int channels = 0;
    for (int source : layer_.sources) {
      require(program_.side_of(source) <= layer_.side, "a source is finer than it is");
      channels += program_.channels_of(source);
    }
    require(channels == layer_.channels, "its channels are not the sum of its sources'");
  }

  void check_step(const StepSpec& step) const {
    const std::size_t count = step.values.size(), channels = layer_.channels;
    switch (step.operation) {
      case Pointwise::add:
      case Pointwise::multiply:
        check_readable(step.operand);
        return require(program_.channels_of(step.operand) == layer_.channels &&
                           program_.side_of(step.operand) <= layer_.side,
                       "an operand's shape does not fit");
      case Pointwise::affine:
        return require(count == 2 * channels && all_finite(step.values),
                       "it needs a finite scale and shift for each channel");
      case Pointwise::leaky:
        return require(count == channels && all_finite(step.values),
                       "it needs a finite slope for each channel");
      case Pointwise::clamp:
        return require(count == 2 && step.values[0] <= step.values[1],
                       "a clamp needs a low and a high bound");
      case Pointwise::dim:
        return require(count == 1 && all_finite(step.values) && layer_.side != kGlobal,
                       "dimming needs blocks and one finite factor");
      case Pointwise::sigmoid:
      case Pointwise::swish:
      case Pointwise::hard_swish:
      case Pointwise::gelu:
      case Pointwise::gelu_tanh: return;
    }
    require(false, "a step's operation is unknown");
  }

  void check_flatness() const {
    const Operation operation = layer_.operation;
    const bool convolves = operation == Operation::convolution && layer_.groups == 1;
    const bool copies = operation == Operation::convert || operation == Operation::output ||
                        (operation == Operation::concat && layer_.sources.size() == 1);
    require(!layer_.flat || (layer_.side != kGlobal && (convolves || copies)),
            "only dense convolutions and copies can be one pixel high");
    const std::vector<int> inputs = layer_.inputs();
    for (std::size_t i = convolves && layer_.flat; i < inputs.size(); ++i)
      require(program_.is_flat(inputs[i]) == layer_.flat &&
                  (!layer_.flat || program_.side_of(inputs[i]) == layer_.side),
              "an input's height does not fit");
  }

  void check_bytes() const {
    const bool gives = program_.is_bytes(index_), convolves = layer_.operation == Operation::convolution;
    require(layer_.quantum == 0 || (layer_.quantum >= 1e-12f && layer_.quantum <= 1e12f &&
                                    layer_.zero >= 0 && layer_.zero <= 255),
            "its bytes stand for no usable range");
    for (int source : layer_.sources)
      require(convolves || layer_.operation == Operation::convert ||
                  !(gives || program_.is_bytes(source)),
              "only convolution and conversion work on bytes");
    for (const StepSpec& step : layer_.steps) {
      const bool adds = step.operation == Pointwise::add;
      const bool reads =
          (adds || step.operation == Pointwise::multiply) && program_.is_bytes(step.operand);
      require(gives ? convolves && adds && reads && layer_.steps.size() == 1 : !reads,
              "the only step with bytes is one sum of them, after a convolution that gives them");
    }
    if (!convolves || !program_.is_integer(index_)) return;
    const float mean = program_.mean[0];
    const bool whole_mean = mean == std::round(mean) && mean >= 0 && mean <= 255 &&
                            mean == program_.mean[1] && mean == program_.mean[2];
    require(layer_.sources[0] == kImage ? whole_mean : program_.is_bytes(layer_.sources[0]),
            "a convolution that gives bytes must read bytes, or an image with one whole mean");
    require(layer_.groups == 1 && layer_.dilation == std::array<int, 2>{1, 1} &&
                layer_.weights.size() / layer_.channels <= kMaxIntegerDepth,
            "a convolution of bytes must be dense and of moderate depth");
  }

  const Program& program_;
  const LayerSpec& layer_;
  int index_;
};

}  // namespace

void validate(const Program& program) {
  if (!is_side(program.block))
    throw std::invalid_argument("the block size " + std::to_string(program.block) +
                                " is not a power of two up to " + std::to_string(kMaxSide));
  if (!all_finite(program.mean) || !all_finite(program.scale))
    throw std::invalid_argument("the normalisation is not finite");
  if (program.layers.size() > kMaxLayers)
    throw std::invalid_argument("there are over " + std::to_string(kMaxLayers) + " layers");
  bool has_output = false;
  for (int index = 0; index < int(program.layers.size()); ++index) {
    LayerCheck(program, index).run();
    has_output |= program.layers[index].operation == Operation::output;
  }
  if (!has_output) throw std::invalid_argument("there is no output");
}

}  // namespace gtd::engine

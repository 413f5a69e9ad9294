// The steps that follow a layer's kernel, in place, while its result is in the cache.

// 2^x, to about 2e-7 of the value.
GTD_INLINE Vec power_of_two(Vec x) {
  x = smaller(splat(126), larger(splat(-126), x));
  // The sum rounds x to an integer, and leaves that, plus the exponent's bias, in its low bits.
  const Vec rounder = splat(12582912.0f + 127), rounded = x + rounder;
  const Vec fraction = x - (rounded - rounder);
  Vec series = splat(1.5403530e-4f);  // ln(2)^n / n!
  series = mul_add(series, fraction, splat(1.3333558e-3f));
  series = mul_add(series, fraction, splat(9.6181291e-3f));
  series = mul_add(series, fraction, splat(5.5504109e-2f));
  series = mul_add(series, fraction, splat(2.4022651e-1f));
  series = mul_add(series, fraction, splat(6.9314718e-1f));
  return mul_add(series, fraction, splat(1)) * low_bits_as_exponent(rounded);
}

constexpr float kLog2OfE = 1.44269504f;

GTD_INLINE Vec sigmoid(Vec x) { return splat(1) / (splat(1) + power_of_two(x * splat(-kLog2OfE))); }

GTD_INLINE Vec hard_swish(Vec x) {
  return x * smaller(splat(1), larger(splat(0), mul_add(x, splat(1.0f / 6), splat(0.5f))));
}

// max(x, 0) - |x| Q(|x|), with the normal tail Q from Abramowitz and Stegun, formula 7.1.26.
GTD_INLINE Vec gelu(Vec x) {
  const Vec size = larger(x, splat(0) - x);
  const Vec t = splat(1) / mul_add(size, splat(0.3275911f * 0.70710678f), splat(1));
  Vec series = splat(1.061405429f / 2);
  series = mul_add(series, t, splat(-1.453152027f / 2));
  series = mul_add(series, t, splat(1.421413741f / 2));
  series = mul_add(series, t, splat(-0.284496736f / 2));
  series = mul_add(series, t, splat(0.254829592f / 2));
  const Vec bell = power_of_two(x * x * splat(-kLog2OfE / 2));
  return larger(splat(0), x) - size * t * series * bell;
}

GTD_INLINE Vec gelu_tanh(Vec x) {
  return x * sigmoid(x * mul_add(x * x, splat(1.59576912f * 0.044715f), splat(1.59576912f)));
}

// The values that a step changes.
struct Span {
  float* values;
  Offset count, stride;
  float low;
};

template <class Function>
GTD_INLINE void map_values(const Span& span, Function function) {
  const Vec low = splat(span.low);
  for (float *at = span.values, *end = at + span.count; at < end; at += kLanes)
    store(at, larger(low, function(load(at))));
}

template <class Function>
GTD_INLINE void map_channels(const Span& span, Function function) {
  const Vec low = splat(span.low);
  const Offset stride = span.stride;
  for (float *at = span.values, *end = at + span.count; at < end; at += stride)
    for (Offset c = 0; c < stride; c += kLanes)
      store(at + c, larger(low, function(load(at + c), c)));
}

template <class Function>
GTD_INLINE void combine(const Span& span, const Shape& shape, const float* operand,
                        const Shape& other, Function function) {
  const Vec low = splat(span.low);
  float *at = span.values, *end = at + span.count;
  if (other.block_floats == shape.block_floats) {
    for (; at < end; at += kLanes, operand += kLanes)
      store(at, larger(low, function(load(at), load(operand))));
    return;
  }
  const int side = shape.side, shift = shape.log_side - other.log_side, other_side = other.side;
  const Offset stride = span.stride;
  for (; at < end; operand += other.block_floats)
    for (int y = 0; y < side; ++y)
      for (int x = 0; x < side; ++x, at += stride) {
        const float* from = operand + ((y >> shift) * other_side + (x >> shift)) * stride;
        for (Offset c = 0; c < stride; c += kLanes)
          store(at + c, larger(low, function(load(at + c), load(from + c))));
      }
}

void apply_step(const Step& step, const Layer& layer, const Context& context, int first,
                int count) {
  const Shape& shape = layer.shape;
  const Offset stride = shape.stride;
  const Span span{block_of(context, layer.index, first), count * stride * shape.rows * shape.side,
                  stride, step.low};
  const float* values = step.values;
  const auto with_operand = [&](auto function) {
    combine(span, shape, block_of(context, step.operand, first), shape_of(context, step.operand),
            function);
  };
  switch (step.operation) {
    case Pointwise::add: return with_operand([](Vec x, Vec y) { return x + y; });
    case Pointwise::multiply: return with_operand([](Vec x, Vec y) { return x * y; });
    case Pointwise::affine:
      return map_channels(span, [=](Vec x, Offset c) {
        return mul_add(x, load(values + c), load(values + stride + c));
      });
    case Pointwise::leaky:
      return map_channels(span, [=](Vec x, Offset c) {
        return mul_add(smaller(splat(0), x), load(values + c), larger(splat(0), x));
      });
    case Pointwise::clamp:
      return map_values(span, [high = step.high](Vec x) { return smaller(splat(high), x); });
    case Pointwise::dim:
      for (int slot = first; slot < first + count; ++slot)
        if (context.dimmed && context.dimmed[context.grid.blocks[slot].position])
          map_values({block_of(context, layer.index, slot), span.count / count, stride, kLowest},
                     [factor = splat(values[0])](Vec x) { return x * factor; });
      return;
    case Pointwise::sigmoid: return map_values(span, [](Vec x) { return sigmoid(x); });
    case Pointwise::swish: return map_values(span, [](Vec x) { return x * sigmoid(x); });
    case Pointwise::hard_swish: return map_values(span, [](Vec x) { return hard_swish(x); });
    case Pointwise::gelu: return map_values(span, [](Vec x) { return gelu(x); });
    case Pointwise::gelu_tanh: return map_values(span, [](Vec x) { return gelu_tanh(x); });
  }
}

// Windows that keep the channels apart: depthwise convolution (average pooling too) and max
// pooling.

// `Pixels` output pixels by `Vectors` vectors: enough independent sums to hide their latency.
template <bool Maximum, int Pixels, int Vectors>
GTD_INLINE void per_channel_tile(const Layer& layer, const float* windows, int pixel,
                                 Offset channel, float* out) {
  const Offset stride = layer.shape.stride;
  const float* in[Pixels];
  Vec sums[Pixels][Vectors];
  GTD_UNROLL
  for (int p = 0; p < Pixels; ++p) {
    in[p] = windows + layer.pixels[pixel + p] + channel;
    GTD_UNROLL
    for (int v = 0; v < Vectors; ++v)
      sums[p][v] = Maximum ? splat(kLowest) : load(layer.bias + channel + v * kLanes);
  }
  for (int tap = 0; tap < layer.tap_count; ++tap) {
    const Offset offset = layer.taps[tap];
    GTD_UNROLL
    for (int v = 0; v < Vectors; ++v) {
      const Vec weight =
          Maximum ? splat(0) : load(layer.weights + tap * stride + channel + v * kLanes);
      GTD_UNROLL
      for (int p = 0; p < Pixels; ++p) {
        const Vec input = load(in[p] + offset + v * kLanes);
        sums[p][v] = Maximum ? larger(sums[p][v], input) : mul_add(input, weight, sums[p][v]);
      }
    }
  }
  const Vec low = splat(layer.low);
  GTD_UNROLL
  for (int p = 0; p < Pixels; ++p) {
    GTD_UNROLL
    for (int v = 0; v < Vectors; ++v)
      store(out + (pixel + p) * stride + channel + v * kLanes, larger(low, sums[p][v]));
  }
}

template <bool Maximum, int Vectors>
GTD_NOINLINE void per_channel_pixels(const Layer& layer, const float* windows, int pixels,
                                     Offset channel, float* out, Lookahead& lookahead) {
  const int lines = lines_for(lookahead, 4 * Vectors * layer.tap_count);
  int pixel = 0;
  for (; pixel + 4 <= pixels; pixel += 4) {
    look_ahead(lookahead, lines);
    per_channel_tile<Maximum, 4, Vectors>(layer, windows, pixel, channel, out);
  }
  for (; pixel < pixels; ++pixel)
    per_channel_tile<Maximum, 1, Vectors>(layer, windows, pixel, channel, out);
}

template <bool Maximum>
void per_channel(const Layer& layer, const Context& context, int first, int count) {
  const int side = layer.shape.side, strip = layer.window.strip, pixels = count * strip * side;
  const Offset stride = layer.shape.stride;
  for (int y = 0; y < side; y += strip) {
    const float* windows = windows_of(layer, context, first, count, y, Maximum ? kLowest : 0);
    float* out = block_of(context, layer.index, first) + y * side * stride;
    Offset channel = 0;
    for (; channel + 2 * kLanes <= stride; channel += 2 * kLanes)
      per_channel_pixels<Maximum, 2>(layer, windows, pixels, channel, out, *context.lookahead);
    if (channel < stride)
      per_channel_pixels<Maximum, 1>(layer, windows, pixels, channel, out, *context.lookahead);
  }
}

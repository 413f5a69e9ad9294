// Any convolution of bytes, as a matrix product whose rows point into the windows.

constexpr int kPixelsInStep = 16;

// With a `Step`, the rows of a tile are pixels side by side, so many bytes apart. They then need no
// pointers of their own, and a layer of few channels can have enough of them to hide the latency.
template <int Step>
struct Product {
  static constexpr int rows_for(int vectors) {
    if (!Step) return kTileRows;
    const int most = kTileRows * kTileVectors / vectors;
    return most >= kPixelsInStep ? kPixelsInStep : most >= 8 ? 8 : 4;
  }

  const Layer& layer;
  const Byte* in;
  Destination to;
  int row_count, tap_count;
  Lookahead* lookahead;
};

template <int Rows, int Vectors, int Step>
GTD_INLINE void multiply_tile(const Product<Step>& product, const Panel& panel, int first_row) {
  const Layer& layer = product.layer;
  const Integers& plan = layer.integers;
  const Byte* in[Rows];
  Ints sums[Rows][Vectors];
  GTD_UNROLL
  for (int row = 0; row < Rows; ++row) {
    in[row] = product.in + layer.pixels[first_row + (Step ? 0 : row)];
    GTD_UNROLL
    for (int v = 0; v < Vectors; ++v)
      sums[row][v] = load_ints(plan.starts + panel.first_output + v * kLanes);
  }
  const std::int32_t* weights = plan.weights + panel.weights;
  const int *tap = layer.taps, *last_tap = tap + product.tap_count;
  do {
    const Byte* firsts[kGroup];
    GTD_UNROLL
    for (int k = 0; k < kGroup; ++k) firsts[k] = in[0] + tap[k];
    add_group(sums, [&](int row, int k) { return Step ? firsts[k] + row * Step : in[row] + tap[k]; }, weights);
    weights += kGroup * Vectors * kLanes;
  } while ((tap += kGroup) < last_tap);
  store_sums(sums, layer, panel, layer.bias, product.to, [=](int row) { return first_row + row; });
}

template <int Step>
GTD_INLINE void multiply_windows(const Layer& layer, const Context& context, int first, int count, const Byte* windows) {
  const int pixels = count * layer.shape.rows * layer.shape.side;
  multiply(Product<Step>{layer, windows, Destination(layer, context, first), pixels, layer.tap_count, context.lookahead}, layer);
}

void convolve_bytes(const Layer& layer, const Context& context, int first, int count) {
  const int source = layer.sources[0];
  const Window& window = layer.window;
  Byte* windows = window.in_place ? bytes_of(context, source, first) : reinterpret_cast<Byte*>(context.scratch);
  for (int block = 0; block < count && !window.in_place; ++block)
    (source == kImage ? gather_image_bytes : gather_bytes)(layer, context, first + block, windows + block * window.floats * sizeof(float));
  if (source == kImage && window.stride == 2 && layer.shape.side >= kPixelsInStep)
    multiply_windows<2 * 3>(layer, context, first, count, windows);
  else
    multiply_windows<0>(layer, context, first, count, windows);
}

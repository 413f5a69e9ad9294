// Any convolution of bytes, as a matrix product whose rows point into the windows.

struct Product {
  static constexpr int rows_for(int) { return kTileRows; }

  const Layer& layer;
  const Byte* in;
  Destination to;
  int row_count, tap_count;
  Lookahead* lookahead;
};

template <int Rows, int Vectors>
GTD_INLINE void multiply_tile(const Product& product, const Panel& panel, int first_row) {
  const Layer& layer = product.layer;
  const Integers& plan = layer.integers;
  const Byte* in[Rows];
  Ints sums[Rows][Vectors];
  GTD_UNROLL
  for (int row = 0; row < Rows; ++row) {
    in[row] = product.in + layer.pixels[first_row + row];
    GTD_UNROLL
    for (int v = 0; v < Vectors; ++v)
      sums[row][v] = load_ints(plan.starts + panel.first_output + v * kLanes);
  }
  const std::int32_t* weights = plan.weights + panel.weights;
  const int *tap = layer.taps, *last_tap = tap + product.tap_count;
  do {
    add_group(sums, in, [=](int k) { return tap[k]; }, weights);
    weights += kGroup * Vectors * kLanes;
  } while ((tap += kGroup) < last_tap);
  store_sums(sums, layer, panel, layer.bias, product.to, [=](int row) { return first_row + row; });
}

void convolve_bytes(const Layer& layer, const Context& context, int first, int count) {
  const int source = layer.sources[0];
  const Window& window = layer.window;
  for (int block = 0; block < count && !window.in_place; ++block) {
    Byte* to = reinterpret_cast<Byte*>(context.scratch + block * window.floats);
    (source == kImage ? gather_image_bytes : gather_bytes)(layer, context, first + block, to);
  }
  const Product product{
      layer,
      window.in_place ? bytes_of(context, source, first) : reinterpret_cast<Byte*>(context.scratch),
      Destination(layer, context, first),
      count * layer.shape.rows * layer.shape.side,
      layer.tap_count,
      context.lookahead};
  multiply(product, layer);
}

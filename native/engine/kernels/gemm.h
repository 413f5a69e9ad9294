// Convolution as an indirect matrix product. A row's sum is taken in one fixed order, whichever
// tile it falls in, so results do not depend on how the blocks are shared out.

// out[row] = max(low, bias + sum over taps and depth of in[rows[row] + tap + k] * weights[tap][k])
struct Product {
  static constexpr int rows_for(int) { return kTileRows; }

  const float* in;
  const int* rows;
  int row_count;
  const int* taps;
  int tap_count;
  const float *weights, *bias;
  float low;
  float* out;
  Offset out_stride;
  Lookahead* lookahead;
};

template <int Rows, int Vectors>
GTD_INLINE void multiply_tile(const Product& product, const Panel& panel, int first_row) {
  const float* in[Rows];
  Vec sums[Rows][Vectors];
  GTD_UNROLL
  for (int row = 0; row < Rows; ++row) {
    in[row] = product.in + product.rows[first_row + row];
    GTD_UNROLL
    for (int v = 0; v < Vectors; ++v)
      sums[row][v] = load(product.bias + panel.first_output + v * kLanes);
  }
  const float* weights = product.weights + panel.weights;
  int tap = 0;
  do {
    Offset k = product.taps[tap] + panel.first_input;
    const Offset end = k + panel.depth;
    do {
      Vec weight[Vectors];
      GTD_UNROLL
      for (int v = 0; v < Vectors; ++v) weight[v] = load(weights + v * kLanes);
      weights += Vectors * kLanes;
      GTD_UNROLL
      for (int row = 0; row < Rows; ++row) {
        const Vec input = splat(in[row][k]);
        GTD_UNROLL
        for (int v = 0; v < Vectors; ++v) sums[row][v] = mul_add(input, weight[v], sums[row][v]);
      }
    } while (++k < end);
  } while (++tap < product.tap_count);
  const Vec low = splat(product.low);
  const Offset stride = product.out_stride;
  float* out = product.out + first_row * stride + panel.first_output;
  GTD_UNROLL
  for (int row = 0; row < Rows; ++row, out += stride) {
    GTD_UNROLL
    for (int v = 0; v < Vectors; ++v) store(out + v * kLanes, larger(low, sums[row][v]));
  }
}

void convolve(const Layer& layer, const Context& context, int first, int count) {
  const int side = layer.shape.side, strip = layer.window.strip;
  const Offset stride = layer.shape.stride;
  float* out = block_of(context, layer.index, first);
  for (int y = 0; y < layer.shape.rows; y += strip) {
    const float* in = windows_of(layer, context, first, count, y, 0);
    multiply(Product{in, layer.pixels, count * strip * side, layer.taps, layer.tap_count,
                     layer.weights, layer.bias, layer.low, out + y * side * stride, stride,
                     context.lookahead},
             layer);
  }
}

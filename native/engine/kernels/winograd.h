// 3x3 convolution of stride 1 by Winograd's F(4x4, 3x3), at the points 0, 1, -1, 2, -2 and
// infinity, or F(2x2, 3x3). Tiles never cross blocks. pack.cpp transforms the weights.

GTD_INLINE void transform_input(const Vec (&d)[6], Vec (&t)[6]) {
  const Vec even1 = mul_add(splat(-4), d[2], d[4]), odd1 = mul_add(splat(-4), d[1], d[3]);
  const Vec even2 = d[4] - d[2], odd2 = d[3] - d[1];
  t[0] = mul_add(splat(4), d[0] - d[2], even2);
  t[1] = even1 + odd1;
  t[2] = even1 - odd1;
  t[3] = mul_add(splat(2), odd2, even2);
  t[4] = mul_add(splat(-2), odd2, even2);
  t[5] = mul_add(splat(-4), odd2, d[5] - d[3]);
}

GTD_INLINE void transform_output(const Vec (&m)[6], Vec (&y)[4]) {
  const Vec even1 = m[1] + m[2], odd1 = m[1] - m[2], even2 = m[3] + m[4], odd2 = m[3] - m[4];
  y[0] = m[0] + even1 + even2;
  y[1] = mul_add(splat(2), odd2, odd1);
  y[2] = mul_add(splat(4), even2, even1);
  y[3] = mul_add(splat(8), odd2, odd1) + m[5];
}

GTD_INLINE void transform_input(const Vec (&d)[4], Vec (&t)[4]) {
  t[0] = d[0] - d[2];
  t[1] = d[1] + d[2];
  t[2] = d[2] - d[1];
  t[3] = d[3] - d[1];
}

GTD_INLINE void transform_output(const Vec (&m)[4], Vec (&y)[2]) {
  y[0] = m[0] + m[1] + m[2];
  y[1] = m[1] - m[2] + m[3];
}

// `parts` points to the tile (in the middle), and to the edges and corners around it.
template <int Tile>
GTD_NOINLINE void scatter_tile(const float* const (&parts)[3][3], Offset stride, Offset row_floats,
                               float* planes, Offset plane_floats) {
  constexpr int kSpan = Tile + 2;
  for (Offset channel = 0; channel < stride; channel += kLanes) {
    Vec rows[kSpan][kSpan];
    GTD_UNROLL
    for (int y = 0; y < kSpan; ++y) {
      const int band = y == 0 ? 0 : y <= Tile ? 1 : 2;
      const Offset start = channel + (band == 1 ? (y - 1) * row_floats : 0);
      Vec pixels[kSpan];
      pixels[0] = load(parts[band][0] + start);
      GTD_UNROLL
      for (int x = 0; x < Tile; ++x) pixels[x + 1] = load(parts[band][1] + start + x * stride);
      pixels[Tile + 1] = load(parts[band][2] + start);
      transform_input(pixels, rows[y]);
    }
    float* to = planes + channel;
    GTD_UNROLL
    for (int x = 0; x < kSpan; ++x) {
      Vec column[kSpan], result[kSpan];
      GTD_UNROLL
      for (int y = 0; y < kSpan; ++y) column[y] = rows[y][x];
      transform_input(column, result);
      GTD_UNROLL
      for (int y = 0; y < kSpan; ++y, to += plane_floats) store(to, result[y]);
    }
  }
}

template <int Tile>
GTD_NOINLINE void collect_tile(const Layer& layer, const float* planes, float* out) {
  constexpr int kSpan = Tile + 2;
  const Offset stride = layer.shape.stride, row_floats = layer.shape.side * stride;
  const Offset plane_floats = layer.plane_floats;
  const Vec low = splat(layer.low);
  for (Offset channel = 0; channel < stride; channel += kLanes) {
    Vec columns[kSpan][Tile];
    const float* from = planes + channel;
    GTD_UNROLL
    for (int x = 0; x < kSpan; ++x) {
      Vec column[kSpan];
      GTD_UNROLL
      for (int y = 0; y < kSpan; ++y, from += plane_floats) column[y] = load(from);
      // The point 1 enters every output with weight 1, so the bias is added only there.
      if (x == 1) column[1] = column[1] + load(layer.bias + channel);
      transform_output(column, columns[x]);
    }
    float* to = out + channel;
    GTD_UNROLL
    for (int y = 0; y < Tile; ++y, to += row_floats) {
      Vec row[kSpan], pixels[Tile];
      GTD_UNROLL
      for (int x = 0; x < kSpan; ++x) row[x] = columns[x][y];
      transform_output(row, pixels);
      GTD_UNROLL
      for (int x = 0; x < Tile; ++x) store(to + x * stride, larger(low, pixels[x]));
    }
  }
}

// Tiles are numbered through the blocks of a batch, row by row within each.
struct TilePlace {
  int block, y, x;
};

template <int Tile>
GTD_INLINE TilePlace place_of(int tile, int log_side) {
  const int log_across = log_side - Tile / 2, last = (1 << log_across) - 1;
  return {tile >> 2 * log_across, (tile >> log_across & last) * Tile, (tile & last) * Tile};
}

template <int Tile>
void scatter_tiles(const Layer& layer, const Context& context, int first_slot, int first_tile,
                   int count, float* planes) {
  const int source = layer.sources[0], side = layer.shape.side, log_side = layer.shape.log_side;
  const Offset stride = shape_of(context, source).stride;
  const float* around[3][3] = {};
  for (int tile = 0; tile < count; ++tile) {
    const TilePlace place = place_of<Tile>(first_tile + tile, log_side);
    if (tile == 0 || place.y + place.x == 0) {
      const Block& block = context.grid.blocks[first_slot + place.block];
      for (int y = 0; y < 3; ++y)
        for (int x = 0; x < 3; ++x) {
          const float* found = block_at(context, source, block.row + y - 1, block.column + x - 1);
          around[y][x] = found ? found : context.zeros;
        }
    }
    const int ys[3] = {place.y - 1, place.y, place.y + Tile};
    const int xs[3] = {place.x - 1, place.x, place.x + Tile};
    const float* parts[3][3];
    GTD_UNROLL
    for (int y = 0; y < 3; ++y) {
      GTD_UNROLL
      for (int x = 0; x < 3; ++x)
        parts[y][x] = around[(ys[y] + side) >> log_side][(xs[x] + side) >> log_side] +
                      ((ys[y] & (side - 1)) * side + (xs[x] & (side - 1))) * stride;
    }
    scatter_tile<Tile>(parts, stride, side * stride, planes + tile * stride, layer.plane_floats);
  }
}

template <int Tile>
void winograd(const Layer& layer, const Context& context, int first, int count) {
  const int side = layer.shape.side, total = count * (side / Tile) * (side / Tile);
  const Offset stride = layer.shape.stride;
  // Each product overwrites the inputs of the one before, which halves the footprint.
  float *products = context.scratch, *inputs = products + layer.plane_floats;
  for (int done = 0; done < total; done += layer.tiles) {
    const int tiles = least(layer.tiles, total - done);
    scatter_tiles<Tile>(layer, context, first, done, tiles, inputs);
    Product product{inputs,        layer.pixels, tiles,    layer.taps, 1,  layer.weights,
                    context.zeros, kLowest,      products, stride,     context.lookahead};
    for (int plane = 0; plane < (Tile + 2) * (Tile + 2); ++plane) {
      multiply(product, layer);
      product.in += layer.plane_floats;
      product.out += layer.plane_floats;
      product.weights += layer.plane_weights;
    }
    for (int tile = 0; tile < tiles; ++tile) {
      const TilePlace place = place_of<Tile>(done + tile, layer.shape.log_side);
      float* out = block_of(context, layer.index, first + place.block);
      collect_tile<Tile>(layer, products + tile * stride, out + (place.y * side + place.x) * stride);
    }
  }
}

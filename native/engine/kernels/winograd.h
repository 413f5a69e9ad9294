// 3x3 convolution by Winograd's method, on tiles of 4x4 or 2x2 outputs that never cross blocks.
// Tiles are scattered to one plane for each pair of points, each plane is one matrix product, and
// the products are collected. weights.cpp transforms the kernels to match.

template <int Tile, int Stride>
constexpr int kPoints = Tile + 3 - Stride;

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

// With stride 2, the odd inputs along an axis meet the kernel's outer taps, a 2-tap filter, and the
// even ones its middle tap, which vanishes at the last point. The four phases of a tile are stacked
// as if they were further channels: 81 products give 4x4 outputs, in place of 144.
template <int Tile, int EvenRows, int EvenColumns>
GTD_NOINLINE void scatter_phase(const float* const (&parts)[3][3], Offset stride, Offset row_floats,
                                float* planes, Offset plane_floats) {
  constexpr int kSpan = Tile + 1;
  for (Offset channel = 0; channel < stride; channel += kLanes) {
    Vec rows[kSpan][kSpan];
    GTD_UNROLL
    for (int y = 0; y < kSpan; ++y) {
      const int row = 2 * y - 1 + EvenRows;
      Vec pixels[kSpan];
      GTD_UNROLL
      for (int x = 0; x < kSpan; ++x) {
        const int column = 2 * x - 1 + EvenColumns;
        pixels[x] = row == 2 * Tile || column == 2 * Tile
                        ? splat(0)
                        : load(parts[row >= 0][column >= 0] + channel + most(row, 0) * row_floats +
                               most(column, 0) * stride);
      }
      transform_input(pixels, rows[y]);
    }
    GTD_UNROLL
    for (int x = 0; x < kSpan - EvenColumns; ++x) {
      Vec column[kSpan], result[kSpan];
      GTD_UNROLL
      for (int y = 0; y < kSpan; ++y) column[y] = rows[y][x];
      transform_input(column, result);
      const int place =
          EvenColumns + EvenRows * (x == Tile ? 1 : 2);  // a plane's phases are packed
      float* to = planes + x * kSpan * plane_floats + place * stride + channel;
      GTD_UNROLL
      for (int y = 0; y < kSpan - EvenRows; ++y, to += plane_floats) store(to, result[y]);
    }
  }
}

template <int Tile, int Stride>
GTD_NOINLINE void collect_tile(const Layer& layer, const float* planes, float* out) {
  constexpr int kSpan = kPoints<Tile, Stride>;
  const Offset stride = layer.shape.stride, row_floats = layer.shape.side * stride;
  const Offset plane_floats = layer.winograd.plane_floats;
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

template <int Tile, int Stride>
void scatter_tiles(const Layer& layer, const Context& context, int first_slot, int first_tile,
                   int count, float* planes) {
  const int source = layer.sources[0];
  const int side = shape_of(context, source).side, log_side = shape_of(context, source).log_side;
  const Offset stride = shape_of(context, source).stride, row_floats = side * stride;
  const Offset plane_floats = layer.winograd.plane_floats;
  constexpr int kBands = 4 - Stride;  // stride 2 reads nothing below or to the right
  const float* around[3][3] = {};
  for (int tile = 0; tile < count; ++tile) {
    const TilePlace place = place_of<Tile>(first_tile + tile, layer.shape.log_side);
    if (tile == 0 || place.y + place.x == 0) {
      const Block& block = context.grid.blocks[first_slot + place.block];
      for (int y = 0; y < kBands; ++y)
        for (int x = 0; x < kBands; ++x) {
          const float* found = block_at(context, source, block.row + y - 1, block.column + x - 1);
          around[y][x] = found ? found : context.zeros;
        }
    }
    const int ys[3] = {place.y * Stride - 1, place.y * Stride, place.y + Tile};
    const int xs[3] = {place.x * Stride - 1, place.x * Stride, place.x + Tile};
    const float* parts[3][3];
    GTD_UNROLL
    for (int y = 0; y < kBands; ++y) {
      GTD_UNROLL
      for (int x = 0; x < kBands; ++x)
        parts[y][x] = around[(ys[y] + side) >> log_side][(xs[x] + side) >> log_side] +
                      ((ys[y] & (side - 1)) * side + (xs[x] & (side - 1))) * stride;
    }
    float* to = planes + layer.pixels[tile];
    if constexpr (Stride == 1) {
      scatter_tile<Tile>(parts, stride, row_floats, to, plane_floats);
    } else {
      scatter_phase<Tile, 0, 0>(parts, stride, row_floats, to, plane_floats);
      scatter_phase<Tile, 0, 1>(parts, stride, row_floats, to, plane_floats);
      scatter_phase<Tile, 1, 0>(parts, stride, row_floats, to, plane_floats);
      scatter_phase<Tile, 1, 1>(parts, stride, row_floats, to, plane_floats);
    }
  }
}

template <int Tile, int Stride>
void convolve_tiles(const Layer& layer, const Context& context, int first, int count) {
  const Winograd& plan = layer.winograd;
  const int side = layer.shape.side, total = count * (side / Tile) * (side / Tile);
  const Offset stride = layer.shape.stride;
  // Each product overwrites the inputs of the one before, which halves the footprint.
  float *products = context.scratch, *inputs = products + plan.plane_floats;
  for (int done = 0; done < total; done += plan.tiles) {
    const int tiles = least(plan.tiles, total - done);
    scatter_tiles<Tile, Stride>(layer, context, first, done, tiles, inputs);
    Product product{inputs,           layer.pixels,  tiles,   layer.taps, 1,
                    layer.weights,    context.zeros, kLowest, products,   stride,
                    context.lookahead};
    for (int x = 0; x < kPoints<Tile, Stride>; ++x)
      for (int y = 0; y < kPoints<Tile, Stride>; ++y) {
        if (Stride == 2) product.tap_count = (x < Tile ? 2 : 1) * (y < Tile ? 2 : 1);
        multiply(product, layer);
        product.in += plan.plane_floats;
        product.out += plan.plane_floats;
        product.weights += plan.plane_weights;
      }
    for (int tile = 0; tile < tiles; ++tile) {
      const TilePlace place = place_of<Tile>(done + tile, layer.shape.log_side);
      float* out = block_of(context, layer.index, first + place.block);
      collect_tile<Tile, Stride>(layer, products + tile * stride,
                                 out + (place.y * side + place.x) * stride);
    }
  }
}

void winograd(const Layer& layer, const Context& context, int first, int count) {
  const bool large = layer.winograd.tile == 4;
  if (layer.winograd.stride == 1)
    (large ? convolve_tiles<4, 1> : convolve_tiles<2, 1>)(layer, context, first, count);
  else
    (large ? convolve_tiles<4, 2> : convolve_tiles<2, 2>)(layer, context, first, count);
}

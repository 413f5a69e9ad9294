// Winograd's F(2, 3) on bytes: 16 products for 2x2 outputs of a 3x3 layer in place of 36, and 4 for
// two outputs of a 1x3 layer in place of 6. Along each axis, four inputs d become the points
//   d1 + d2, d2 - d1, d0 - d2, d3 - d1,
// and their products m become the outputs (m0 + m1) + m2 and (m0 - m1) + m3.
//
// A line is the four points across, for one point down. It holds two halves, for points 0 and 1 and
// for 2 and 3. In each, eight channels of the one point alternate with eight of the other.

// `sum_gain` and `sum_middle` are for the first point, which may be a plain sum of the inputs.
GTD_INLINE void store_line(const Shorts (&d)[4], int gain, int sum_gain, int sum_middle, Byte* to,
                           Offset half) {
  const Shorts sum = scaled(d[1] + d[2] - splat_short(sum_middle), sum_gain);
  store_points(to, sum, scaled(d[2] - d[1], gain));
  store_points(to + half, scaled(d[0] - d[2], gain), scaled(d[3] - d[1], gain));
}

// One tile, from its 1 x 4 or 4 x 4 pixels. Its lines lie `pitch` bytes apart.
template <int Lines>
GTD_INLINE void transform_tile(const Byte* const (&pixels)[Lines][4], int channels, Byte* tile,
                               Offset pitch) {
  constexpr int kWidth = 2 * kLanes, kGain = Lines == 1 ? kRowGain : kSquareGain;
  constexpr int kSummed = Lines == 1 ? 2 : 4;
  for (int done = 0; done < channels; done += kWidth) {
    const Offset c = least(done, channels - kWidth), half = 2 * channels;
    Byte* to = tile + 2 * c;
    const auto line = [&](int index, auto point) {
      const Shorts d[4]{point(0), point(1), point(2), point(3)};
      store_line(d, kGain, index ? kGain : kWholeGain / kSummed, index ? 0 : 128 * kSummed,
                 to + index * pitch, half);
    };
    const auto pixel = [&](int y, int x) { return load_shorts(pixels[y][x] + c); };
    if constexpr (Lines == 1) {
      line(0, [&](int x) { return pixel(0, x); });
    } else {
      const Shorts upper[4]{pixel(1, 0), pixel(1, 1), pixel(1, 2), pixel(1, 3)};
      const Shorts lower[4]{pixel(2, 0), pixel(2, 1), pixel(2, 2), pixel(2, 3)};
      line(0, [&](int x) { return upper[x] + lower[x]; });
      line(1, [&](int x) { return lower[x] - upper[x]; });
      line(2, [&](int x) { return pixel(0, x) - lower[x]; });
      line(3, [&](int x) { return pixel(3, x) - upper[x]; });
    }
  }
}

template <int Lines>
GTD_NOINLINE void transform_blocks(const Layer& layer, const Context& context, int first, int count,
                                   Byte* to) {
  constexpr int kRim = Lines == 1 ? 0 : 1;  // above and below
  const int source = layer.sources[0];
  const Shape shape = shape_of(context, source);
  const Offset stride = shape.stride, pitch = layer.winograd.plane_floats * sizeof(float);
  for (int slot = first; slot < first + count; ++slot) {
    const Block block = context.grid.blocks[slot];
    const Byte* around[3][3];
    GTD_UNROLL
    for (int y = -kRim; y <= kRim; ++y) {
      GTD_UNROLL
      for (int x = -1; x <= 1; ++x) {
        const float* found = block_at(context, source, block.row + y, block.column + x);
        around[y + 1][x + 1] = found ? reinterpret_cast<const Byte*>(found) : layer.integers.blank;
      }
    }
    for (int top = 0; top < shape.rows; top += 1 + kRim)
      for (int left = 0; left < shape.side; left += 2, to += 4 * stride) {
        const Byte* pixels[Lines][4];
        GTD_UNROLL
        for (int i = 0; i < Lines; ++i) {
          const int y = top + i - kRim, down = 1 + (i == 3 && y == shape.rows) - (i == 0 && y < 0);
          GTD_UNROLL
          for (int j = 0; j < 4; ++j) {
            const int x = left + j - 1, across = 1 + (j == 3 && x == shape.side) - (j == 0 && x < 0);
            pixels[i][j] = around[down][across] + (y & (shape.rows - 1)) * shape.side * stride +
                           (x & (shape.side - 1)) * stride;
          }
        }
        transform_tile(pixels, shape.stride, to, pitch);
      }
  }
}

// One line of every tile. Its rows are tiles, each with two sums for each output channel.
struct LineProduct {
  static constexpr int rows_for(int vectors) {
    return kPairedSums / vectors < kTileRows ? kPairedSums / vectors : kTileRows;
  }

  const Layer& layer;
  const Byte* in;
  Destination to;
  int row_count, tap_count;
  Lookahead* lookahead;
  int line, lines;
  std::int32_t* kept;  // the sums of lines 0 and 1
};

// Adds the products of half a line: those of its one point to `left`, and of the other to `right`.
template <int Rows, int Vectors>
GTD_INLINE void add_half(Ints (&left)[Rows][Vectors], Ints (&right)[Rows][Vectors],
                         const Byte* const (&in)[Rows], Offset at, Offset end,
                         const std::int32_t*& weights) {
  do {
    GTD_UNROLL
    for (int word = 0; word < 8; word += kGroup, weights += kGroup * Vectors * kLanes) {
      const auto offset = [=](int k) { return at + (word + k) % 4 / 2 * 16 + (word + k) % 2 * 4 + word / 4 * 8; };
      add_group(word < 4 ? left : right, in, offset, weights);
    }
  } while ((at += 2 * kWinogradChannels) < end);
}

template <int Rows, int Vectors>
GTD_INLINE void multiply_tile(const LineProduct& product, const Panel& panel, int first_row) {
  const Layer& layer = product.layer;
  const int line = product.line;
  const Offset half = 2 * Offset(product.tap_count);
  const auto for_each_sum = [](auto visit) {
    GTD_UNROLL
    for (int row = 0; row < Rows; ++row) {
      GTD_UNROLL
      for (int v = 0; v < Vectors; ++v) visit(row, v);
    }
  };
  const Byte* in[Rows];
  GTD_UNROLL
  for (int row = 0; row < Rows; ++row) in[row] = product.in + (first_row + row) * 2 * half;
  const std::int32_t* weights =
      layer.integers.weights + panel.weights + Offset(line) * product.tap_count * Vectors * kLanes;
  Ints left[Rows][Vectors]{}, right[Rows][Vectors]{};
  add_half(left, right, in, 0, half, weights);
  for_each_sum([&](int row, int v) {
    const Ints sum = add_ints(left[row][v], right[row][v]);
    right[row][v] = subtract_ints(left[row][v], right[row][v]);
    left[row][v] = sum;
  });
  add_half(left, right, in, half, 2 * half, weights);

  // The same steps downwards go through memory.
  const auto kept = [start = product.kept + Offset(first_row) * 4 * Vectors * kLanes](int row, int v, int part) {
    return start + ((row * Vectors + v) * 4 + part) * kLanes;
  };
  if (product.lines > 1 && line == 0)
    return for_each_sum([&](int row, int v) {
      store_ints(kept(row, v, 0), left[row][v]);
      store_ints(kept(row, v, 1), right[row][v]);
    });
  if (line == 1)
    return for_each_sum([&](int row, int v) {
      const Ints first[2]{load_ints(kept(row, v, 0)), load_ints(kept(row, v, 1))};
      store_ints(kept(row, v, 0), add_ints(first[0], left[row][v]));
      store_ints(kept(row, v, 1), add_ints(first[1], right[row][v]));
      store_ints(kept(row, v, 2), subtract_ints(first[0], left[row][v]));
      store_ints(kept(row, v, 3), subtract_ints(first[1], right[row][v]));
    });
  const int down = line == 3;
  if (line > 1)
    for_each_sum([&](int row, int v) {
      left[row][v] = add_ints(left[row][v], load_ints(kept(row, v, 2 * down)));
      right[row][v] = add_ints(right[row][v], load_ints(kept(row, v, 2 * down + 1)));
    });
  const int *corners = layer.pixels + first_row, below = down * layer.shape.side;
  const float* bias = layer.bias + 2 * down * layer.shape.stride;
  store_sums(left, layer, panel, bias, product.to, [=](int row) { return corners[row] + below; });
  store_sums(right, layer, panel, bias + layer.shape.stride, product.to,
             [=](int row) { return corners[row] + below + 1; });
}

void convolve_tiles(const Layer& layer, const Context& context, int first, int count) {
  const int lines = layer.shape.rows == 1 ? 1 : 4;
  const Offset pitch = layer.winograd.plane_floats;
  Byte* points = reinterpret_cast<Byte*>(context.scratch);
  (lines == 1 ? transform_blocks<1> : transform_blocks<4>)(layer, context, first, count, points);
  LineProduct product{layer,
                      points,
                      Destination(layer, context, first),
                      count * layer.shape.rows * layer.shape.side / (lines == 1 ? 2 : 4),
                      layer.tap_count / lines,
                      context.lookahead,
                      0,
                      lines,
                      reinterpret_cast<std::int32_t*>(context.scratch + lines * pitch)};
  for (int panel = 0; panel < layer.panel_count; ++panel)
    for (product.line = 0; product.line < lines; ++product.line) {
      product.in = points + product.line * pitch * sizeof(float);
      multiply_panel(product, layer.panels[panel]);
    }
}

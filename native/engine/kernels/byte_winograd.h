// Winograd's F(2, 3) on bytes: 16 products for 2x2 outputs of a 3x3 layer in place of 36, and 4 for
// two outputs of a 1x3 layer in place of 6. Along each axis, four inputs d become the points
//   d1 + d2, d2 - d1, d0 - d2, d3 - d1,
// and their products m become the outputs (m0 + m1) + m2 and (m0 - m1) + m3.
//
// A line is the four points across, for one point down. It holds two halves, for points 0 and 1 and
// for 2 and 3. In each, eight channels of the one point alternate with eight of the other.

// One row of tiles. Its 1 or 4 rows of pixels start at `rows[1]`, and at `rows[0]` and `rows[2]` in the
// blocks on either side. A tile's lines lie `pitch` bytes apart.
template <int Lines>
GTD_INLINE void transform_row(const Byte* const (&rows)[3][Lines], int side, Offset channels, Byte* tiles,
                              Offset pitch) {
  constexpr int kWidth = 2 * kLanes, kGain = Lines == 1 ? kRowGain : kSquareGain;
  constexpr int kSummed = Lines == 1 ? 2 : 4;
  struct Column {
    Shorts points[Lines];
  };
  for (int done = 0; done < channels; done += kWidth) {
    const Offset c = least(done, int(channels) - kWidth);
    const auto column = [&](int block, int x) -> Column {
      const auto pixel = [&](int y) { return load_shorts(rows[block][y] + x * channels + c); };
      if constexpr (Lines == 1) {
        return {{pixel(0)}};
      } else {
        const Shorts upper = pixel(1), lower = pixel(2);
        return {{upper + lower, lower - upper, pixel(0) - lower, pixel(3) - upper}};
      }
    };
    Column before = column(0, side - 1), left = column(1, 0);
    for (int x = 0; x < side; x += 2) {
      const Column right = column(1, x + 1), after = column(1 + (x + 2 == side), (x + 2) & (side - 1));
      GTD_UNROLL
      for (int line = 0; line < Lines; ++line) {
        const Shorts d[4]{before.points[line], left.points[line], right.points[line], after.points[line]};
        // The first point of all is a plain sum of the inputs.
        const Shorts sum = line ? scaled(d[1] + d[2], kGain)
                                : scaled(d[1] + d[2] - splat_short(128 * kSummed), kWholeGain / kSummed);
        Byte* to = tiles + 2 * (x * channels + c) + line * pitch;
        store_points(to, sum, scaled(d[2] - d[1], kGain));
        store_points(to + 2 * channels, scaled(d[0] - d[2], kGain), scaled(d[3] - d[1], kGain));
      }
      before = right, left = after;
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
    for (int top = 0; top < shape.rows; top += 1 + kRim, to += 2 * shape.side * stride) {
      const Byte* rows[3][Lines];
      GTD_UNROLL
      for (int i = 0; i < Lines; ++i) {
        const int y = top + i - kRim, down = 1 + (i == 3 && y == shape.rows) - (i == 0 && y < 0);
        GTD_UNROLL
        for (int x = 0; x < 3; ++x) rows[x][i] = around[down][x] + (y & (shape.rows - 1)) * shape.side * stride;
      }
      transform_row(rows, shape.side, stride, to, pitch);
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
      add_group(word < 4 ? left : right, [&](int row, int k) { return in[row] + offset(k); }, weights);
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

// Copies a block and its surroundings into one dense window, so that kernels never test for edges.

// Writes exactly `count` floats, but reads whole vectors.
GTD_INLINE void copy_channels(float* to, const float* from, int count) {
  int done = 0;
  for (; done + kLanes <= count; done += kLanes) store(to + done, load(from + done));
  if (done < count) store_first(to + done, load(from + done), count - done);
}

GTD_INLINE void fill(float* to, Vec value, int count) {
  int done = 0;
  for (; done + kLanes <= count; done += kLanes) store(to + done, value);
  if (done < count) store_first(to + done, value, count - done);
}

// Inactive blocks read as zero, and what lies beyond the grid as `beyond`.
void gather(const Context& context, int source, int slot, const Rectangle& area, float beyond,
            float* window) {
  const Block& block = context.grid.blocks[slot];
  const int side = shape_of(context, source).side, tall = shape_of(context, source).rows;
  const Offset stride = shape_of(context, source).stride;
  const Offset from_row = side * stride, to_row = area.width * stride;
  for_each_piece(area, tall, side, [&](int rows, int columns, const Rectangle& piece) {
    const int row = block.row + rows, column = block.column + columns;
    float* to = window + (piece.top - area.top) * to_row + (piece.left - area.left) * stride;
    const Offset floats = piece.width * stride;
    if (const float* from = block_at(context, source, row, column)) {
      from += (piece.top - rows * tall) * from_row + (piece.left - columns * side) * stride;
      for (int y = 0; y < piece.height; ++y, from += from_row, to += to_row)
        for (Offset x = 0; x < floats; x += kLanes) store(to + x, load(from + x));
    } else {
      const bool on_grid =
          row >= 0 && row < context.grid.rows && column >= 0 && column < context.grid.columns;
      const Vec value = splat(on_grid ? 0.0f : beyond);
      for (int y = 0; y < piece.height; ++y, to += to_row)
        for (Offset x = 0; x < floats; x += kLanes) store(to + x, value);
    }
  });
}

GTD_INLINE void normalise_bytes(const Context& context, const std::uint8_t* from, int count,
                                float* to) {
  const float *mean = context.mean, *scale = context.scale;
  if (count < kLanes) {
    for (int x = 0; x < count; ++x) to[x] = (float(from[x]) - mean[x]) * scale[x];
    return;
  }
  const auto convert = [&](int x, int channel) {
    store(to + x, (load_bytes(from + x) - load(mean + channel)) * load(scale + channel));
  };
  int x = 0;
  for (; x + 3 * kLanes <= count; x += 3 * kLanes) {
    GTD_UNROLL
    for (int part = 0; part < 3; ++part) convert(x + part * kLanes, part * kLanes % 3);
  }
  for (; x < count; x += kLanes) {
    const int start = least(x, count - kLanes);
    convert(start, start % 3);
  }
}

// The same from the 8-bit image, with three floats to a pixel.
void gather_image(const Context& context, int slot, const Rectangle& area, float* window) {
  const Image& image = context.image;
  const Block& block = context.grid.blocks[slot];
  const int side = context.grid.block, to_row = 3 * area.width;
  const int top = block.row * side + area.top, left = block.column * side + area.left;
  const int start = most(left, 0), end = least(left + area.width, image.width);
  for (int y = 0; y < area.height; ++y) {
    float* to = window + y * to_row;
    const bool in_image = top + y >= 0 && top + y < image.height && start < end;
    if (!in_image || end - start < area.width) fill(to, splat(0), to_row);
    if (!in_image) continue;
    const std::uint8_t* row = image.pixels + (top + y) * image.row_bytes;
    normalise_bytes(context, row + 3 * start, 3 * (end - start), to + 3 * (start - left));
    // The block to the right usually comes next.
    for (int x = 3 * least(end + side, image.width) - 1; x >= 3 * end; x -= 64)
      GTD_PREFETCH(row + x);
  }
  for_each_piece(area, side, side, [&](int rows, int columns, const Rectangle& piece) {
    if (slot_at(context.grid, block.row + rows, block.column + columns) != kInactive) return;
    for (int y = piece.top - area.top; y < piece.top - area.top + piece.height; ++y)
      fill(window + y * to_row + 3 * (piece.left - area.left), splat(0), 3 * piece.width);
  });
}

// The windows of `count` blocks, one after the other, for the strip that starts at output row `y`.
const float* windows_of(const Layer& layer, const Context& context, int first, int count, int y,
                        float beyond) {
  const Window& window = layer.window;
  const int source = layer.sources[0];
  if (window.in_place) return block_of(context, source, first);
  const Rectangle area{window.top + y * window.stride, window.left, window.height, window.width};
  for (int block = 0; block < count; ++block) {
    float* to = context.scratch + block * window.floats;
    if (source == kImage)
      gather_image(context, first + block, area, to);
    else
      gather(context, source, first + block, area, beyond, to);
  }
  return context.scratch;
}

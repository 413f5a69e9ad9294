// Copies a block of bytes and its surroundings into one dense window.

using Byte = std::uint8_t;

GTD_INLINE Byte* bytes_of(const Context& context, int index, int slot) {
  return reinterpret_cast<Byte*>(block_of(context, index, slot));
}

// Short runs, in a few moves that may overlap. A call to the library would cost more.
GTD_INLINE void copy_bytes(Byte* to, const Byte* from, Offset count) {
  constexpr Offset kWide = 4 * kLanes;
  if (count >= kWide) {
    for (Offset at = 0; at < count - kWide; at += kWide) move_wide(to + at, from + at);
    move_wide(to + count - kWide, from + count - kWide);
  } else if (count >= 16) {
    for (Offset at = 0; at < count - 16; at += 16) memcpy(to + at, from + at, 16);
    memcpy(to + count - 16, from + count - 16, 16);
  } else {
    for (Offset at = 0; at < count; ++at) to[at] = from[at];
  }
}

GTD_INLINE Rectangle area_of(const Window& window) {
  return {window.top, window.left, window.height, window.width};
}

// Copies a block and its rim to `window`. What is inactive, or off the image, is read from `blank`.
void gather_bytes(const Layer& layer, const Context& context, int slot, Byte* window) {
  const Rectangle area = area_of(layer.window);
  const Block& block = context.grid.blocks[slot];
  const int source = layer.sources[0];
  const int side = shape_of(context, source).side, tall = shape_of(context, source).rows;
  const Offset stride = shape_of(context, source).stride, to_row = area.width * stride;
  for_each_piece(area, tall, side, [&](int rows, int columns, const Rectangle& piece) {
    const float* found = block_at(context, source, block.row + rows, block.column + columns);
    const Byte* from = layer.integers.blank;
    if (found)
      from = reinterpret_cast<const Byte*>(found) +
             ((piece.top - rows * tall) * side + piece.left - columns * side) * stride;
    const Offset from_row = found ? side * stride : 0, count = piece.width * stride;
    Byte* to = window + (piece.top - area.top) * to_row + (piece.left - area.left) * stride;
    for (int y = 0; y < piece.height; ++y, from += from_row, to += to_row)
      copy_bytes(to, from, count);
  });
}

void gather_image_bytes(const Layer& layer, const Context& context, int slot, Byte* window) {
  const Rectangle area = area_of(layer.window);
  const Image& image = context.image;
  const Block& block = context.grid.blocks[slot];
  const int side = context.grid.block, to_row = 3 * area.width;
  const int top = block.row * side + area.top, left = block.column * side + area.left;
  const int start = most(left, 0), end = least(left + area.width, image.width);
  const Byte* blank = layer.integers.blank;
  for (int y = 0; y < area.height; ++y) {
    Byte* to = window + y * to_row;
    const bool in_image = top + y >= 0 && top + y < image.height && start < end;
    if (!in_image || end - start < area.width) copy_bytes(to, blank, to_row);
    if (!in_image) continue;
    const Byte* row = image.pixels + (top + y) * image.row_bytes;
    copy_bytes(to + 3 * (start - left), row + 3 * start, 3 * (end - start));
    // The block to the right usually comes next.
    for (int x = 3 * least(end + side, image.width) - 1; x >= 3 * end; x -= 64)
      GTD_PREFETCH(row + x);
  }
  for_each_piece(area, side, side, [&](int rows, int columns, const Rectangle& piece) {
    if (slot_at(context.grid, block.row + rows, block.column + columns) != kInactive) return;
    Byte* to = window + (piece.top - area.top) * to_row + 3 * (piece.left - area.left);
    for (int y = 0; y < piece.height; ++y, to += to_row) copy_bytes(to, blank, 3 * piece.width);
  });
}

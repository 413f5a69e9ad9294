// Copies a block of bytes and its surroundings into one dense window.

using Byte = std::uint8_t;

GTD_INLINE Byte* bytes_of(const Context& context, int index, int slot) {
  return reinterpret_cast<Byte*>(block_of(context, index, slot));
}

// Rows of so many moves, the last of which may overlap the one before.
template <int Bytes, int Moves>
GTD_INLINE void move_rows(Byte* to, Offset to_row, const Byte* from, Offset from_row, Offset count, int rows) {
  const auto move = [&](Offset at) {
    if constexpr (Bytes == 4 * kLanes) move_wide(to + at, from + at);
    else memcpy(to + at, from + at, Bytes);
  };
  for (; rows > 0; --rows, to += to_row, from += from_row) {
    for (Offset at = 0; Moves ? at < (Moves - 1) * Bytes : at < count - Bytes; at += Bytes) move(at);
    move(count - Bytes);
  }
}

// Rows are short, so that a call to the library, or even a choice for each, would cost more than the moves.
GTD_INLINE void copy_rows(Byte* to, Offset to_row, const Byte* from, Offset from_row, Offset count, int rows) {
  constexpr int kWide = 4 * kLanes;
  if (count > 4 * kWide) move_rows<kWide, 0>(to, to_row, from, from_row, count, rows);
  else if (count > 3 * kWide) move_rows<kWide, 4>(to, to_row, from, from_row, count, rows);
  else if (count > 2 * kWide) move_rows<kWide, 3>(to, to_row, from, from_row, count, rows);
  else if (count >= kWide) move_rows<kWide, 2>(to, to_row, from, from_row, count, rows);
  else if (count >= 16) move_rows<16, 0>(to, to_row, from, from_row, count, rows);
  else move_rows<1, 0>(to, to_row, from, from_row, count, rows);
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
    Byte* to = window + (piece.top - area.top) * to_row + (piece.left - area.left) * stride;
    copy_rows(to, to_row, from, found ? side * stride : 0, piece.width * stride, piece.height);
  });
}

void gather_image_bytes(const Layer& layer, const Context& context, int slot, Byte* window) {
  const Rectangle area = area_of(layer.window);
  const Image& image = context.image;
  const Block& block = context.grid.blocks[slot];
  const int side = context.grid.block, to_row = 3 * area.width;
  const int top = block.row * side + area.top, left = block.column * side + area.left;
  const int start = most(left, 0), end = least(left + area.width, image.width);
  const int upper = most(top, 0), lower = least(top + area.height, image.height);
  const auto place = [&](int x, int y) { return window + y * to_row + 3 * x; };
  const auto blank = [&](const Rectangle& piece) {
    copy_rows(place(piece.left - area.left, piece.top - area.top), to_row, layer.integers.blank, 0, 3 * piece.width, piece.height);
  };
  if (end - start < area.width || lower - upper < area.height) blank(area);
  if (start >= end || upper >= lower) return;
  const Byte* row = image.pixels + upper * image.row_bytes;
  copy_rows(place(start - left, upper - top), to_row, row + 3 * start, image.row_bytes, 3 * (end - start), lower - upper);
  // The block to the right usually comes next.
  for (int x = 3 * least(end + side, image.width) - 1; x >= 3 * end; x -= 64)
    for (int y = 0; y < lower - upper; ++y) GTD_PREFETCH(row + y * image.row_bytes + x);
  for_each_piece(area, side, side, [&](int rows, int columns, const Rectangle& piece) {
    if (slot_at(context.grid, block.row + rows, block.column + columns) == kInactive) blank(piece);
  });
}

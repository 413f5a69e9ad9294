// Finding and prefetching the blocks of a tensor.

using Offset = std::ptrdiff_t;

constexpr float kLowest = -HUGE_VALF;

GTD_INLINE int least(int a, int b) { return a < b ? a : b; }
GTD_INLINE int most(int a, int b) { return a > b ? a : b; }

GTD_INLINE float* block_of(const Context& context, int index, int slot) {
  const Tensor& tensor = context.tensors[index];
  float* memory = tensor.local ? context.local : context.shared;
  const int position = tensor.local ? slot - context.chunk_start : slot;
  return memory + tensor.offset + position * tensor.shape.block_floats;
}

GTD_INLINE const Shape& shape_of(const Context& context, int index) {
  return context.tensors[index].shape;
}

GTD_INLINE int slot_at(const Grid& grid, int row, int column) {
  const unsigned y = row - grid.top, x = column - grid.left;
  if (y >= unsigned(grid.height) || x >= unsigned(grid.width)) return kInactive;
  return grid.slots[std::size_t(y) * grid.width + x];
}

// Null where the block is inactive, or too far from any wanted one to have been computed.
GTD_INLINE const float* block_at(const Context& context, int index, int row, int column) {
  const int slot = slot_at(context.grid, row, column);
  return slot < context.tensors[index].count ? block_of(context, index, slot) : nullptr;
}

// In the source's pixels, from the block's top left corner.
struct Rectangle {
  int top, left, height, width;
};

// Calls visit(rows, columns, piece) for the part of `area` in each block, that many blocks away.
template <class Visit>
GTD_INLINE void for_each_piece(const Rectangle& area, int tall, int side, Visit visit) {
  const int bottom = area.top + area.height, right = area.left + area.width;
  const int first_row = area.top >= 0 ? 0 : -((tall - 1 - area.top) / tall);
  const int first_column = area.left >= 0 ? 0 : -((side - 1 - area.left) / side);
  for (int row = first_row; row * tall < bottom; ++row) {
    const int top = most(area.top, row * tall), height = least(bottom, (row + 1) * tall) - top;
    for (int column = first_column; column * side < right; ++column) {
      const int left = most(area.left, column * side);
      visit(row, column, Rectangle{top, left, height, least(right, (column + 1) * side) - left});
    }
  }
}

GTD_INLINE int lines_for(const Lookahead& lookahead, int products) {
  return int(lookahead.lines_per_product * float(products)) + 1;
}

GTD_INLINE void look_ahead(Lookahead& lookahead, int lines) {
  constexpr Offset kLine = 64;
  Offset bytes = lines * kLine;
  for (; lookahead.next < lookahead.last; ++lookahead.next) {
    Range& range = *lookahead.next;
    const char* start = range.start;
    const Offset size = range.end - start, taken = bytes < size ? bytes : size;
    for (Offset at = 0; at < taken; at += kLine) GTD_PREFETCH(start + at);
    range.start += taken;
    bytes -= taken;
    if (taken < size) return;
  }
}

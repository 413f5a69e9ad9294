// Convolution of tensors that are kept in bytes. Sums are exact, so the order of work never shows.
// Each integers_*.cpp defines Vec and Ints, and includes this in an unnamed namespace.

#include "engine/kernels/access.h"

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

struct Product {
  const Layer& layer;
  const Byte *in, *addend;
  float* out;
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
    const Offset k = *tap;
    Ints weight[Vectors];
    GTD_UNROLL
    for (int v = 0; v < Vectors; ++v) weight[v] = load_ints(weights + v * kLanes);
    weights += Vectors * kLanes;
    GTD_UNROLL
    for (int row = 0; row < Rows; ++row) {
      const auto input = splat_four(in[row] + k);
      GTD_UNROLL
      for (int v = 0; v < Vectors; ++v) sums[row][v] = dot_add(sums[row][v], input, weight[v]);
    }
  } while (++tap < last_tap);

  Vec scale[Vectors], bias[Vectors];
  GTD_UNROLL
  for (int v = 0; v < Vectors; ++v) {
    scale[v] = load(plan.scales + panel.first_output + v * kLanes);
    bias[v] = load(layer.bias + panel.first_output + v * kLanes);
  }
  const Offset stride = layer.shape.stride, start = first_row * stride + panel.first_output;
  const auto finish = [&](auto write) {
    GTD_UNROLL
    for (int row = 0; row < Rows; ++row) {
      GTD_UNROLL
      for (int v = 0; v < Vectors; ++v)
        write(row, v * kLanes, mul_add(to_floats(sums[row][v]), scale[v], bias[v]));
    }
  };
  if (!plan.gives_bytes) {
    const Vec low = splat(layer.low);
    float* out = product.out + start;
    return finish([=](int row, int c, Vec x) { store(out + row * stride + c, larger(low, x)); });
  }
  Byte* out = reinterpret_cast<Byte*>(product.out) + start;
  if (!product.addend)
    return finish([=](int row, int c, Vec x) { store_bytes(out + row * stride + c, x); });
  const Byte* addend = product.addend + panel.first_output;
  const int* places = plan.addend_pixels + first_row;
  const Vec ratio = splat(plan.addend_scale);
  finish([=](int row, int c, Vec x) {
    store_bytes(out + row * stride + c, mul_add(load_bytes(addend + places[row] + c), ratio, x));
  });
}

#include "engine/kernels/panels.h"

void convolve_bytes(const Layer& layer, const Context& context, int first, int count) {
  const int source = layer.sources[0], addend = layer.integers.addend;
  const Window& window = layer.window;
  for (int block = 0; block < count && !window.in_place; ++block) {
    Byte* to = reinterpret_cast<Byte*>(context.scratch + block * window.floats);
    (source == kImage ? gather_image_bytes : gather_bytes)(layer, context, first + block, to);
  }
  const Product product{
      layer,
      window.in_place ? bytes_of(context, source, first) : reinterpret_cast<Byte*>(context.scratch),
      addend == kImage ? nullptr : bytes_of(context, addend, first),
      block_of(context, layer.index, first),
      count * layer.shape.rows * layer.shape.side,
      layer.tap_count,
      context.lookahead};
  multiply(product, layer);
}

// From floats to bytes, or back: the result is the source times parameters[0], plus parameters[1].
void convert(const Layer& layer, const Context& context, int first, int count) {
  const Offset size = Offset(count) * layer.shape.stride * layer.shape.rows * layer.shape.side;
  const Vec scale = splat(layer.parameters[0]), shift = splat(layer.parameters[1]);
  if (layer.integers.gives_bytes) {
    const float* from = block_of(context, layer.sources[0], first);
    Byte* to = bytes_of(context, layer.index, first);
    for (Offset at = 0; at < size; at += kLanes)
      store_bytes(to + at, mul_add(load(from + at), scale, shift));
  } else {
    const Byte* from = bytes_of(context, layer.sources[0], first);
    float* to = block_of(context, layer.index, first);
    for (Offset at = 0; at < size; at += kLanes)
      store(to + at, mul_add(load_bytes(from + at), scale, shift));
  }
}

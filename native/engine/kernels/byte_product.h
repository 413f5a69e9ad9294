// What both convolutions of bytes do with a register tile: add products to it, and store it.

// Adds kGroup taps. The four inputs of tap k lie at input(row, k).
template <int Rows, int Vectors, class Place>
GTD_INLINE void add_group(Ints (&sums)[Rows][Vectors], Place input, const std::int32_t* weights) {
  Ints group[Rows][Vectors]{};
  GTD_UNROLL
  for (int k = 0; k < kGroup; ++k) {
    Ints weight[Vectors];
    GTD_UNROLL
    for (int v = 0; v < Vectors; ++v) weight[v] = load_ints(weights + (k * Vectors + v) * kLanes);
    GTD_UNROLL
    for (int row = 0; row < Rows; ++row) {
      const auto four = splat_four(input(row, k));
      GTD_UNROLL
      for (int v = 0; v < Vectors; ++v) {
        Ints& sum = sums[row][v];
        group[row][v] = dot_add(k ? group[row][v] : open_group(sum), four, weight[v]);
        if (k == kGroup - 1) sum = close_group(sum, group[row][v]);
      }
    }
  }
}

// The blocks of one call.
struct Destination {
  Destination(const Layer& layer, const Context& context, int first)
      : out(block_of(context, layer.index, first)),
        addend(layer.integers.addend == kImage ? nullptr
                                               : bytes_of(context, layer.integers.addend, first)) {}

  float* out;
  const Byte* addend;
};

// `to_bytes` rounds four vectors into one register. This stores so many of them.
template <int Vectors>
GTD_INLINE void store_part(Byte* to, Ints bytes, int first) {
  memcpy(to, reinterpret_cast<const Byte*>(&bytes) + first * kLanes, (Vectors == 3 ? 2 : Vectors) * kLanes);
  if constexpr (Vectors == 3) store_part<1>(to + 2 * kLanes, bytes, first + 2);
}

// Row r of the sums is the pixel numbered pixel(r). `bias` is the first output channel's.
template <int Rows, int Vectors, class Place>
GTD_INLINE void store_sums(const Ints (&sums)[Rows][Vectors], const Layer& layer,
                           const Panel& panel, const float* bias, const Destination& to,
                           Place pixel) {
  const Integers& plan = layer.integers;
  Vec scales[Vectors], biases[Vectors];
  GTD_UNROLL
  for (int v = 0; v < Vectors; ++v) {
    scales[v] = load(plan.scales + panel.first_output + v * kLanes);
    biases[v] = load(bias + panel.first_output + v * kLanes);
  }
  const auto value = [&](int row, int v) { return mul_add(to_floats(sums[row][v]), scales[v], biases[v]); };
  const Offset stride = layer.shape.stride;
  if (!plan.gives_bytes) {
    const Vec low = splat(layer.low);
    float* out = to.out + panel.first_output;
    GTD_UNROLL
    for (int row = 0; row < Rows; ++row) {
      float* at = out + pixel(row) * stride;
      GTD_UNROLL
      for (int v = 0; v < Vectors; ++v) store(at + v * kLanes, larger(low, value(row, v)));
    }
    return;
  }
  Byte* out = reinterpret_cast<Byte*>(to.out) + panel.first_output;
  const auto write = [&](auto final_value) {
    constexpr int kTogether = 4 / Vectors;  // rows in one register of bytes
    GTD_UNROLL
    for (int first = 0; first < Rows; first += kTogether) {
      const int rows = least(kTogether, Rows - first);
      const auto part = [&](int i) { return i < rows * Vectors ? final_value(first + i / Vectors, i % Vectors) : splat(0); };
      const Ints bytes = to_bytes(part(0), part(1), part(2), part(3));
      GTD_UNROLL
      for (int row = 0; row < kTogether; ++row)
        if (row < rows) store_part<Vectors>(out + pixel(first + row) * stride, bytes, row * Vectors);
    }
  };
  if (!to.addend) return write(value);
  const Byte* addend = to.addend + panel.first_output;
  const int* places = plan.addend_pixels;
  const Vec ratio = splat(plan.addend_scale);
  write([&](int row, int v) { return mul_add(load_bytes(addend + places[pixel(row)] + v * kLanes), ratio, value(row, v)); });
}

// What both convolutions of bytes do with a register tile: add products to it, and store it.

// Adds kGroup taps. The input of tap k lies offset(k) bytes into each row.
template <int Rows, int Vectors, class Place>
GTD_INLINE void add_group(Ints (&sums)[Rows][Vectors], const Byte* const (&in)[Rows], Place offset,
                          const std::int32_t* weights) {
  Ints group[Rows][Vectors];
  GTD_UNROLL
  for (int k = 0; k < kGroup; ++k) {
    const Offset at = offset(k);
    Ints weight[Vectors];
    GTD_UNROLL
    for (int v = 0; v < Vectors; ++v) weight[v] = load_ints(weights + (k * Vectors + v) * kLanes);
    GTD_UNROLL
    for (int row = 0; row < Rows; ++row) {
      const auto input = splat_four(in[row] + at);
      GTD_UNROLL
      for (int v = 0; v < Vectors; ++v) {
        Ints& sum = sums[row][v];
        group[row][v] = dot_add(k ? group[row][v] : open_group(sum), input, weight[v]);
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
  const auto finish = [&](auto write) {
    GTD_UNROLL
    for (int row = 0; row < Rows; ++row) {
      Vec values[Vectors];
      GTD_UNROLL
      for (int v = 0; v < Vectors; ++v)
        values[v] = mul_add(to_floats(sums[row][v]), scales[v], biases[v]);
      write(Offset(pixel(row)), values);
    }
  };
  const Offset stride = layer.shape.stride;
  if (!plan.gives_bytes) {
    const Vec low = splat(layer.low);
    float* out = to.out + panel.first_output;
    return finish([=](Offset at, Vec(&values)[Vectors]) {
      GTD_UNROLL
      for (int v = 0; v < Vectors; ++v) store(out + at * stride + v * kLanes, larger(low, values[v]));
    });
  }
  const auto write = [stride, out = reinterpret_cast<Byte*>(to.out) + panel.first_output](
                         Offset at, Vec(&values)[Vectors]) {
    GTD_UNROLL
    for (int v = 0; v + 1 < Vectors; v += 2)
      store_bytes(out + at * stride + v * kLanes, values[v], values[v + 1]);
    if (Vectors % 2) store_bytes(out + at * stride + (Vectors - 1) * kLanes, values[Vectors - 1]);
  };
  if (!to.addend) return finish(write);
  const Byte* addend = to.addend + panel.first_output;
  const int* places = plan.addend_pixels;
  const Vec ratio = splat(plan.addend_scale);
  finish([=](Offset at, Vec(&values)[Vectors]) {
    const Byte* from = addend + places[at];
    GTD_UNROLL
    for (int v = 0; v < Vectors; ++v)
      values[v] = mul_add(load_bytes(from + v * kLanes), ratio, values[v]);
    write(at, values);
  });
}

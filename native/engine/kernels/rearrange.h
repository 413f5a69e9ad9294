// Layers that move pixels: concatenation, enlargement, depth to space and the outputs.

void concat(const Layer& layer, const Context& context, int first, int count) {
  const int side = layer.shape.side;
  const Offset stride = layer.shape.stride;
  int channel = 0;
  for (int part = 0; part < layer.source_count; ++part) {
    const Shape shape = shape_of(context, layer.sources[part]);
    const int shift = layer.shape.log_side - shape.log_side;
    const int floats = layer.source_count == 1 ? shape.stride : shape.channels;
    for (int slot = first; slot < first + count; ++slot) {
      const float* from = block_of(context, layer.sources[part], slot);
      float* to = block_of(context, layer.index, slot) + channel;
      for (int y = 0; y < layer.shape.rows; ++y)
        for (int x = 0; x < side; ++x, to += stride)
          copy_channels(to, from + ((y >> shift) * shape.side + (x >> shift)) * shape.stride,
                        floats);
    }
    channel += shape.channels;
  }
}

void shuffle(const Layer& layer, const Context& context, int first, int count) {
  const Shape shape = shape_of(context, layer.sources[0]);
  const int side = layer.shape.side, channels = layer.shape.channels;
  const int shift = layer.shape.log_side - shape.log_side, last = (1 << shift) - 1;
  const int whole = layer.channel_step == 1 ? channels / kLanes * kLanes : 0;
  for (int slot = first; slot < first + count; ++slot) {
    const float* block = block_of(context, layer.sources[0], slot);
    float* to = block_of(context, layer.index, slot);
    for (int y = 0; y < side; ++y)
      for (int x = 0; x < side; ++x, to += layer.shape.stride) {
        const float* from = block + ((y >> shift) * shape.side + (x >> shift)) * shape.stride +
                            (((y & last) << shift) + (x & last)) * layer.position_step;
        if (layer.channel_step == 1 && channels >= kLanes) {
          copy_channels(to, from, whole);
          store(to + channels - kLanes, load(from + channels - kLanes));
        } else {
          for (int c = 0; c < channels; ++c) to[c] = from[c * layer.channel_step];
        }
      }
  }
}

// The two source pixels that an output pixel lies between, as places in a window with a rim of 1.
struct Between {
  int before, after;
  float weight;  // of `after`
};

GTD_INLINE Between between(int pixel, float ratio, float centre, int side, bool first, bool last) {
  const float place = (float(pixel) + centre) * ratio - centre + 1;
  const int before = int(place);
  // At the edge of the grid the outermost pixel is repeated.
  return {first ? most(before, 1) : before, last ? least(before + 1, side) : before + 1,
          place - float(before)};
}

void bilinear(const Layer& layer, const Context& context, int first, int count) {
  const int side = shape_of(context, layer.sources[0]).side;
  const Offset stride = layer.shape.stride, row_floats = (side + 2) * stride;
  const float ratio = float(side) / float(layer.shape.side), centre = layer.parameters[0];
  const auto blend = [](Vec a, Vec b, float weight) { return mul_add(b - a, splat(weight), a); };
  for (int slot = first; slot < first + count; ++slot) {
    const Block& block = context.grid.blocks[slot];
    const float* window = windows_of(layer, context, slot, 1, 0, 0);
    float* to = block_of(context, layer.index, slot);
    for (int y = 0; y < layer.shape.side; ++y) {
      const Between rows =
          between(y, ratio, centre, side, block.row == 0, block.row == context.grid.rows - 1);
      const float *above = window + rows.before * row_floats,
                  *below = window + rows.after * row_floats;
      for (int x = 0; x < layer.shape.side; ++x, to += stride) {
        const Between columns = between(x, ratio, centre, side, block.column == 0,
                                        block.column == context.grid.columns - 1);
        const Offset left = columns.before * stride, right = columns.after * stride;
        for (Offset c = 0; c < stride; c += kLanes) {
          const Vec top = blend(load(above + left + c), load(above + right + c), columns.weight);
          const Vec low = blend(load(below + left + c), load(below + right + c), columns.weight);
          store(to + c, blend(top, low, rows.weight));
        }
      }
    }
  }
}

// `values` has room for whole vectors. NaN becomes 0 where comparisons return their second operand.
GTD_INLINE void round_to_bytes(float* values, int count, std::uint8_t* to) {
  for (int i = 0; i < count; i += kLanes) {
    const Vec unit = smaller(larger(load(values + i), splat(0)), splat(1));
    // At 2^23 a float has no fraction, so the sum is rounded and its low byte is the result.
    store(values + i, unit * splat(255) + splat(8388608.0f));
  }
  for (int i = 0; i < count; ++i) {
    std::uint32_t bits;
    memcpy(&bits, values + i, sizeof bits);
    to[i] = std::uint8_t(bits);
  }
}

// Four at a time, since the stores would otherwise set the pace. They lie in runs of `Run`.
template <int Run>
GTD_NOINLINE void pick(const float* from, const int* places, int count, float* to) {
  int i = 0;
  for (; i + 4 <= count; i += 4) {
    if constexpr (Run == 2) {
      std::uint64_t pairs[2];
      for (int k = 0; k < 2; ++k) memcpy(pairs + k, from + places[i + 2 * k], sizeof *pairs);
      memcpy(to + i, pairs, sizeof pairs);
    } else {
      const float four[]{from[places[i]], from[places[i + 1]], from[places[i + 2]], from[places[i + 3]]};
      memcpy(to + i, four, sizeof four);
    }
  }
  for (; i < count; ++i) to[i] = from[places[i]];
}

// The same for a block of four pixels, as a reader's is. Compilers do this in vectors.
GTD_NOINLINE void interleave(const float* from, Offset stride, int channels, float* __restrict to) {
  for (Offset c = 0; c < channels; ++c)
    for (int pixel = 0; pixel < 4; ++pixel) to[4 * c + pixel] = from[pixel * stride + c];
}

void write_output(const Layer& layer, const Context& context, int first, int count) {
  const int size = layer.shape.channels * layer.shape.rows * layer.shape.side;
  const int* places = layer.pixels;
  const Shape& source = shape_of(context, layer.sources[0]);
  void* array = context.outputs[layer.output];
  for (int slot = first; slot < first + count; ++slot) {
    const float* from = block_of(context, layer.sources[0], slot);
    const Offset start = Offset(context.grid.blocks[slot].position) * size;
    float* to = context.as_bytes ? context.scratch : static_cast<float*>(array) + start;
    if (source.side == layer.shape.side && size == 4 * layer.shape.channels)
      interleave(from, source.stride, layer.shape.channels, to);
    else if (source.side < layer.shape.side && layer.position_step == 1)
      pick<2>(from, places, size, to);
    else
      pick<1>(from, places, size, to);
    if (context.as_bytes) round_to_bytes(to, size, static_cast<std::uint8_t*>(array) + start);
  }
}

// Layers that sum over channels, pixels or blocks.

void normalize(const Layer& layer, const Context& context, int first, int count) {
  const int stride = layer.shape.stride, whole = layer.shape.channels / kLanes * kLanes;
  const float* from = block_of(context, layer.sources[0], first);
  float* to = block_of(context, layer.index, first);
  for (int left = count << 2 * layer.shape.log_side; left; --left, from += stride, to += stride) {
    Vec squares = splat(0);
    for (int c = 0; c < whole; c += kLanes)
      squares = mul_add(load(from + c), load(from + c), squares);
    float lanes[kLanes], sum = layer.parameters[0];
    store(lanes, squares);
    for (float lane : lanes) sum += lane;
    for (int c = whole; c < layer.shape.channels; ++c) sum += from[c] * from[c];
    const float length = sqrtf(sum);
    const Vec factor = splat(1 / (length > layer.parameters[1] ? length : layer.parameters[1]));
    for (int c = 0; c < stride; c += kLanes) store(to + c, load(from + c) * factor);
  }
}

// Sums in runs, so that rounding does not grow with the size of the image.
void mean_of_pixels(const float* from, int count, Offset stride, float* to) {
  constexpr int kRun = 64;
  for (Offset c = 0; c < stride; c += kLanes) {
    Vec total = splat(0);
    for (int start = 0; start < count; start += kRun) {
      Vec sum = splat(0);
      for (int pixel = start; pixel < least(start + kRun, count); ++pixel)
        sum = sum + load(from + pixel * stride + c);
      total = total + sum;
    }
    store(to + c, total * splat(1 / float(count)));
  }
}

void block_mean(const Layer& layer, const Context& context, int first, int count) {
  const int source = layer.sources[0], side = shape_of(context, source).side;
  for (int slot = first; slot < first + count; ++slot)
    mean_of_pixels(block_of(context, source, slot), side * side, layer.shape.stride,
                   block_of(context, layer.index, slot));
}

void global_mean(const Layer& layer, const Context& context) {
  const int source = layer.sources[0], channels = layer.shape.channels;
  const Patch* patch = context.patch;
  const int count = patch ? patch->wanted : context.tensors[source].count;
  float* mean = block_of(context, layer.index, 0);
  mean_of_pixels(block_of(context, source, 0), count, layer.shape.stride, mean);
  if (!patch) return;

  for (int slot = 0; slot < count; ++slot) {
    const float* from = block_of(context, source, slot);
    float* to = patch->means + Offset(context.grid.blocks[slot].position) * patch->row_floats;
    for (int c = 0; c < channels; ++c) to[layer.output + c] = from[c];
  }
  const float all = float(count) + float(patch->earlier_count);
  for (int c = 0; c < channels; ++c)
    mean[c] = mean[c] * (float(count) / all) + patch->earlier_sum[layer.output + c] / all;
}

// Chooses each layer's kernel, and lays its weights and tables out for one instruction set.
#pragma once

#include "engine/layer.h"
#include "engine/memory.h"
#include "engine/program.h"

namespace gtd::engine {

struct PackedLayer {
  Layer layer{};
  std::size_t scratch_floats = 0, zero_floats = 0, weight_floats = 0;
  std::size_t products = 0;  // multiply-adds of a vector, for one block
  bool reads_neighbours = false;
};

constexpr int kBatchPixels = 48;  // rows of a product, to reuse weights from the cache

Shape shape_of(const Program& program, int index, int lanes);

// What so many rows of a block of `out` read from `in`. It leaves `floats` to the caller.
Window window_of(const LayerSpec& layer, const Shape& in, const Shape& out, int rows);

// The program must have passed validate().
PackedLayer pack(const Program& program, int index, const InstructionSet& isa,
                 Constants& constants);

}  // namespace gtd::engine

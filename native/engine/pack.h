// Chooses each layer's kernel, and lays its weights and tables out for one instruction set.
#pragma once

#include <vector>

#include "engine/layer.h"
#include "engine/memory.h"
#include "engine/program.h"

namespace gtd::engine {

// Owns what the layers point to. Each piece stays where it is until the store goes.
class Constants {
 public:
  // Zeroed. Throws std::invalid_argument once the program has asked for too much.
  template <class Value>
  Value* allocate(std::size_t count) {
    return static_cast<Value*>(allocate_bytes(count * sizeof(Value)));
  }

 private:
  void* allocate_bytes(std::size_t size);

  std::vector<Buffer> buffers_;
  std::size_t used_ = 0, total_ = 0;
};

struct PackedLayer {
  Layer layer{};
  std::size_t scratch_floats = 0, zero_floats = 0, weight_floats = 0;
  std::size_t products = 0;  // multiply-adds of a vector, for one block
  bool reads_neighbours = false;
};

// The program must have passed validate().
PackedLayer pack(const Program& program, int index, const InstructionSet& isa, Constants& constants);

}  // namespace gtd::engine

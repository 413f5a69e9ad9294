// All the memory that one run writes to. A pool keeps it for the next.
#pragma once

#include <vector>

#include "engine/block_list.h"
#include "engine/memory.h"

namespace gtd::engine {

struct Workspace {
  Buffer arena;
  BlockList blocks;
  std::vector<Tensor> tensors;
  std::vector<int> phase_blocks;

  std::size_t bytes() const { return arena.size() + blocks.bytes(); }
};

constexpr std::size_t kKeptBytes = std::size_t{64} << 20;  // by one pool, in all

}  // namespace gtd::engine

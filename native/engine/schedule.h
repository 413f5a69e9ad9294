// Decides which layers run together, on which blocks, and where their results are kept.
#pragma once

#include <vector>

#include "engine/pack.h"

namespace gtd::engine {

// A tensor in shared memory that a phase reads or writes.
struct Stream {
  int layer;
  bool with_neighbours;
};

// Layers that read no neighbours of each other's results. They run in turn on one chunk of blocks
// while it is in the cache; threads wait for each other only between phases.
struct Phase {
  int first_layer, end_layer;
  int chunk, granule;  // in blocks
  bool global;         // it runs once, not for each block
  std::vector<Stream> streams;
  float lines_per_product;
};

enum class Home { shared, local, global };

struct Placement {
  Home home;
  std::size_t offset;  // in floats; for each active block, if shared
  int reach;           // it is needed in blocks up to this far from a wanted one
  int patch_reach;     // the same where only the wanted blocks are pooled
};

constexpr int kEverywhere = 1 << 24;

struct Schedule {
  std::vector<Phase> phases;
  std::vector<Placement> placements;
  std::size_t shared_floats = 0;  // for each active block
  std::size_t local_floats = 0;   // for each thread
  std::size_t global_floats = 0;
  int halo = 0;
};

Schedule make_schedule(const Program& program, const std::vector<PackedLayer>& layers);

}  // namespace gtd::engine

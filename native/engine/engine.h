// Runs a whole network on a list of blocks.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/schedule.h"
#include "engine/thread_pool.h"

namespace gtd::engine {

struct Request {
  Image image;
  const std::int32_t* blocks;  // `count` distinct (row, column) pairs
  int count;
  int wanted;            // the first blocks, whose results are written; the rest are their halo
  void* const* outputs;  // each [wanted][channels][rows][side]
  bool as_bytes;         // round(255 * clamp(x, 0, 1)), in place of floats
  const Patch* patch = nullptr;
  const bool* dimmed = nullptr;  // for each block, whether `dim` steps apply to it
};

constexpr int kMaxImageSide = 1 << 24;

// Immutable once made, so any number of threads may run it at once.
class Engine {
 public:
  // Throws std::invalid_argument for a bad program, as run() does for a bad request.
  Engine(const Program& program, const InstructionSet& isa);

  void run(const Request& request, ThreadPool& pool) const;

  const std::vector<Shape>& outputs() const { return outputs_; }
  const char* isa() const { return isa_.name; }
  int halo() const { return schedule_.halo; }
  int pooled_channels() const { return pooled_channels_; }
  std::size_t bytes_per_block() const;

 private:
  class Run;

  const InstructionSet& isa_;
  int block_, pooled_channels_ = 0;
  float mean_[kMaxLanes + 2], scale_[kMaxLanes + 2];
  Constants constants_;
  std::vector<Layer> layers_;
  std::vector<Shape> outputs_;
  Schedule schedule_;
  std::size_t scratch_floats_ = 0;
  const float* zeros_ = nullptr;
};

}  // namespace gtd::engine

// Rounds the weights of one output channel to signed bytes.
#pragma once

#include <cstdint>
#include <vector>

namespace gtd::engine {

struct RoundedColumn {
  std::vector<std::int8_t> bytes;
  double scale;
};

// exact[i] becomes byte places[i] of `size`, at the finest scale at which all fit. Within each run
// of `alike` weights, whose inputs are alike, each makes up for the rounding of the one before.
// `group` is that of IntegerKernels.
RoundedColumn round_column(const std::vector<double>& exact, const std::vector<int>& places,
                           std::size_t size, int alike, int group);

}  // namespace gtd::engine

// Finds the likeliest groups in CTC's frames.
#pragma once

#include <vector>

#include "reading/outputs.h"

namespace gtd::reading {

struct Token {
  int group, frame;  // the frame where it is clearest
  float chance;      // its share of the chance that the strip's groups are all right
};

std::vector<Token> search(const Outputs& outputs);

}  // namespace gtd::reading

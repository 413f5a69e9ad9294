// Finds the likeliest groups in CTC's frames.
#pragma once

#include <vector>

#include "reading/context.h"

namespace gtd::reading {

struct Token {
  int group, frame;  // the frame where it is clearest
  float chance;      // its share of the chance that the strip's groups are all right
};

std::vector<Token> search(const Outputs& outputs, const Context& context);

}  // namespace gtd::reading

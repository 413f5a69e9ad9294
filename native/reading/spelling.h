// From the network's outputs for a strip to its characters.
#pragma once

#include "reading/alphabet.h"
#include "reading/context.h"

namespace gtd::reading {

constexpr int kUnreadable = -1;  // as a character: a whole word in a script outside the alphabet

struct Letter {
  int character;
  float from, to;  // columns of the strip
  float chance;
};

struct Spelling {
  Kinds kinds{};                // the mean chance of each
  std::vector<Letter> letters;  // single spaces part its words
};

Spelling spell(const Outputs& outputs, const Alphabet& alphabet, const Context& context);

}  // namespace gtd::reading

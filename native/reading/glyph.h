// The characters of some lines, line after line, as gtd_sdk.reading.strips.Letters holds them.
#pragma once

#include <cstdint>
#include <vector>

namespace gtd::reading {

struct Glyph {
  int line;
  std::uint32_t code;
  float from, to;  // along its line's track
  float chance;

  float centre() const { return (from + to) / 2; }
  bool is_space() const { return code == ' '; }
  bool is_unreadable() const { return code == 0xfffd; }  // a whole word in another script
};
using Glyphs = std::vector<Glyph>;

}  // namespace gtd::reading

// Widely spaced stacked letters lie too far apart for the network to join them, and each looks like a
// lone digit of a table. The rest of the page tells: a table's digits have other text in their rows, and
// are narrower than capitals.
#include "geometry/overlaps.h"
#include "selection/selection.h"

namespace gtd::selection {
namespace {

constexpr float kWidestGap = 1.2f, kOffCentre = 0.25f;  // in letter sizes
constexpr float kAlike = 2, kSeveral = 2.4f;
constexpr float kWidestDigit = 0.87f;  // of its height, margins included

// One letter, or a few that the network did join.
struct Piece {
  int line;
  Box box;

  float letter_size() const { return std::min(box.y.size(), 1.2f * box.x.size()); }
  bool is_one_letter() const { return box.y.size() < 2 * box.x.size(); }
};

struct Stack {
  std::vector<Piece> pieces;
  Box box;
  float letter_size = 0;

  void add(const Piece& piece) {
    pieces.push_back(piece), box.add(piece.box);
    letter_size = std::max(letter_size, piece.letter_size());
  }
};

bool are_alike(float a, float b) { return std::max(a, b) < kAlike * std::min(a, b); }

bool spells_a_word(const Stack& stack, const Rules& rules) {
  float letters = 0, width = 0;
  std::vector<float> heights;
  for (const Piece& piece : stack.pieces) {
    letters += piece.is_one_letter() ? 1.f : 2.f;
    width = std::max(width, piece.box.x.size());
    heights.push_back(piece.box.y.size());
  }
  if (heights.size() < 2 || letters < rules.stacked_letters) return false;
  // The network joins no digits, so a piece that is much taller than any is wide speaks for the rest.
  return quantile(heights, 0.999f) >= kSeveral * width || width >= kWidestDigit * quantile(heights, 0.3f);
}

bool continues(const Piece& upper, const Piece& lower) {
  const float size = std::max(upper.letter_size(), lower.letter_size());
  const float gap = lower.box.y.low - upper.box.y.high;
  return std::abs(gap) < kWidestGap * size && std::abs(upper.box.x.middle() - lower.box.x.middle()) < kOffCentre * size;
}

std::vector<Stack> stacks_of(const Shapes& lines, const Rules& rules) {
  std::vector<Piece> pieces;
  for (int i = 0; i < lines.size; ++i) {
    const Box box = lines[i].box();
    const bool upright = box.y.size() > 0.7f * box.x.size() && area(lines[i]) > 0.7f * box.x.size() * box.y.size();
    if (upright && lines.scores[i] >= rules.bar) pieces.push_back({i, box});
  }
  std::stable_sort(pieces.begin(), pieces.end(), [](const Piece& a, const Piece& b) { return a.box.y.low < b.box.y.low; });
  std::vector<Stack> stacks;
  for (const Piece& piece : pieces) {
    if (stacks.empty() || !continues(stacks.back().pieces.back(), piece)) stacks.emplace_back();
    stacks.back().add(piece);
  }
  const auto is_no_word = [&](const Stack& stack) { return !spells_a_word(stack, rules); };
  stacks.erase(std::remove_if(stacks.begin(), stacks.end(), is_no_word), stacks.end());
  return stacks;
}

// For each stack, whether text of its size stands in its rows.
std::vector<bool> have_neighbours(const std::vector<Stack>& stacks, const Shapes& lines, const Rules& rules) {
  Span page;
  for (int i = 0; i < lines.size; ++i) page.add(lines[i].box().x);
  NewShapes rows;
  for (const Stack& stack : stacks) rows.add_quad(quad_over({1, 0}, page, stack.box.y.shrunk(-kWidestGap * stack.letter_size)).data(), 0);
  std::vector<bool> found(stacks.size(), false);
  for (const auto& [stack, line, shared] : find_overlaps(rows.view(), lines)) {
    const Span own = stacks[stack].box.x, other = lines[line].box().x;
    const bool is_beside = other.low < own.low || other.high > own.high;
    if (is_beside && lines.scores[line] >= rules.bar && are_alike(thickness(lines[line]), stacks[stack].letter_size)) found[stack] = true;
  }
  return found;
}

}  // namespace

void join_stacks(Text& text, const Rules& rules) {
  if (rules.stacked_letters == 0) return;
  const Shapes lines = text.lines.view(), words = text.words.view();
  Text joined;
  std::vector<bool> taken(lines.size, false);
  const std::vector<Stack> stacks = stacks_of(lines, rules);
  const std::vector<bool> in_table = have_neighbours(stacks, lines, rules);
  for (int i = 0; i < count(stacks); ++i) {
    if (in_table[i]) continue;
    float score = 0;
    for (const Piece& piece : stacks[i].pieces) taken[piece.line] = true, score = std::max(score, lines.scores[piece.line]);
    const auto quad = quad_over({1, 0}, stacks[i].box.x, stacks[i].box.y);
    joined.line_of.push_back(count(joined.lines.scores));
    joined.lines.add_quad(quad.data(), score);
    joined.words.add_quad(quad.data(), score);
  }
  if (joined.line_of.empty()) return;
  for (int word = 0; word < words.size; ++word) {
    const int line = text.line_of[word];
    if (taken[line]) continue;
    if (word == 0 || text.line_of[word - 1] != line) joined.lines.add(lines, line, lines.scores[line]);
    joined.words.add(words, word, words.scores[word]);
    joined.line_of.push_back(count(joined.lines.scores) - 1);
  }
  text = std::move(joined);
}

}  // namespace gtd::selection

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

using Stack = std::vector<Piece>;

bool are_alike(float a, float b) { return std::max(a, b) < kAlike * std::min(a, b); }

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
    if (stacks.empty() || !continues(stacks.back().back(), piece)) stacks.emplace_back();
    stacks.back().push_back(piece);
  }
  return stacks;
}

bool is_word(const Stack& stack, const Box& box, const Shapes& lines, const Rules& rules) {
  float letters = 0, size = 0, width = 0;
  std::vector<float> heights;
  for (const Piece& piece : stack) {
    letters += piece.is_one_letter() ? 1.f : 2.f;
    size = std::max(size, piece.letter_size()), width = std::max(width, piece.box.x.size());
    heights.push_back(piece.box.y.size());
  }
  if (stack.size() < 2 || letters < rules.stacked_letters) return false;
  // The network joins no digits, so a piece that is much taller than any is wide speaks for the rest.
  if (quantile(heights, 0.999f) < kSeveral * width && width < kWidestDigit * quantile(heights, 0.3f)) return false;
  for (int i = 0; i < lines.size; ++i) {
    const Box other = lines[i].box();
    const bool in_its_rows = other.y.overlap(box.y.shrunk(-kWidestGap * size)) > 0;
    const bool own = box.x.low <= other.x.low && other.x.high <= box.x.high;
    if (in_its_rows && !own && lines.scores[i] >= rules.bar && are_alike(thickness(lines[i]), size)) return false;
  }
  return true;
}

}  // namespace

void join_stacks(Text& text, const Rules& rules) {
  if (rules.stacked_letters == 0) return;
  const Shapes lines = text.lines.view(), words = text.words.view();
  Text joined;
  std::vector<bool> taken(lines.size, false);
  for (const Stack& stack : stacks_of(lines, rules)) {
    Box box;
    float score = 0;
    for (const Piece& piece : stack) box.add(piece.box), score = std::max(score, lines.scores[piece.line]);
    if (!is_word(stack, box, lines, rules)) continue;
    for (const Piece& piece : stack) taken[piece.line] = true;
    const auto quad = quad_over({1, 0}, box.x, box.y);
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

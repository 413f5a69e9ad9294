#include "changes/looks.h"

#include <cstdlib>

#include "changes/difference.h"

namespace gtd::changes {
namespace {

constexpr size_t kMostLooks = 1024;  // 3 MB
// In pixels: from how far a word may join what is in the block, and by how much its box jitters.
constexpr float kNear = 8, kJitter = 2;

// In the block's own pixels, and cut off around it.
std::vector<Box> words_near(Rect block, const std::vector<Box>& words) {
  const auto own = [](Span span, int start) {
    return Span{std::max(span.low - static_cast<float>(start), -kNear), std::min(span.high - static_cast<float>(start), kBlock + kNear)};
  };
  std::vector<Box> near;
  for (const Box& word : words) {
    const Box box{own(word.x, block.left), own(word.y, block.top)};
    if (box.x.size() > 0 && box.y.size() > 0) near.push_back(box);
  }
  return near;
}

bool agree(const Box& a, const Box& b) {
  return std::max({std::abs(a.x.low - b.x.low), std::abs(a.x.high - b.x.high), std::abs(a.y.low - b.y.low), std::abs(a.y.high - b.y.high)}) <= kJitter;
}

// Whether each of `words` that reaches into the block is among the `others`.
bool are_among(const std::vector<Box>& words, const std::vector<Box>& others) {
  return std::all_of(words.begin(), words.end(), [&](const Box& word) {
    const bool grazes = std::min(word.x.size(), word.y.size()) <= kJitter;
    return grazes || std::any_of(others.begin(), others.end(), [&](const Box& other) { return agree(word, other); });
  });
}

// A quick refusal of most other looks, by the middle row.
bool may_be_alike(const Image& a, const Image& b) {
  const uint8_t *one = a.row(a.height / 2), *other = b.row(a.height / 2);
  uint8_t peak = 0;
  for (size_t i = 0; i < a.row_bytes(); ++i) peak = higher(peak, distance(one[i], other[i]));
  return peak <= sample_tolerance(0);
}

}  // namespace

void Looks::learn(const Image& frame, Rect block, const std::vector<Box>& words) {
  const Image seen = part(frame, block);
  Look look{seen.width, seen.height, {}, words_near(block, words)};
  look.pixels.reserve(seen.row_bytes() * seen.height);
  for (int y = 0; y < seen.height; ++y) look.pixels.insert(look.pixels.end(), seen.row(y), seen.row(y) + seen.row_bytes());
  looks_.push_front(std::move(look));
  if (looks_.size() > kMostLooks) looks_.pop_back();
}

bool Looks::confirms(const Image& frame, Rect block, const std::vector<Box>& words) {
  const Image seen = part(frame, block);
  const std::vector<Box> near = words_near(block, words);
  const auto known = std::find_if(looks_.begin(), looks_.end(), [&](const Look& look) {
    if (look.width != seen.width || look.height != seen.height || !are_among(near, look.words) || !are_among(look.words, near)) return false;
    const Image earlier{look.pixels.data(), look.height, look.width, static_cast<std::ptrdiff_t>(seen.row_bytes())};
    return may_be_alike(seen, earlier) && !difference(seen, earlier).is_change(earlier, 0);
  });
  if (known == looks_.end()) return false;
  looks_.splice(looks_.begin(), looks_, known);
  return true;
}

}  // namespace gtd::changes

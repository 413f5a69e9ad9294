#include "changes/looks.h"

#include "changes/difference.h"

namespace gtd::changes {
namespace {

constexpr size_t kMostLooks = 1024;  // 3 MB
constexpr int kSketchNoise = 4;      // levels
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

// Whether each of `words` that reaches into the block is among the `others`.
bool are_among(const std::vector<Box>& words, const std::vector<Box>& others) {
  return std::all_of(words.begin(), words.end(), [&](const Box& word) {
    const bool grazes = std::min(word.x.size(), word.y.size()) <= kJitter;
    return grazes || std::any_of(others.begin(), others.end(), [&](const Box& other) { return word.is_near(other, kJitter); });
  });
}

Sketch sketch_of(const Image& block) {
  constexpr int kSide = kBlock / 4;
  std::array<int, 16> sums{};
  for (int y = 0; y < block.height; ++y) {
    for (int x = 0; x < block.width; ++x) sums[y / kSide * 4 + x / kSide] += block.at(x, y)[1];
  }
  Sketch sketch;
  std::transform(sums.begin(), sums.end(), sketch.begin(), [](int sum) { return static_cast<uint8_t>(sum / (kSide * kSide)); });
  return sketch;
}

bool are_alike(const Sketch& a, const Sketch& b) {
  uint8_t peak = 0;
  for (size_t i = 0; i < a.size(); ++i) peak = higher(peak, distance(a[i], b[i]));
  return peak <= kSketchNoise;
}

}  // namespace

void Looks::learn(const Image& frame, Rect block, const std::vector<Box>& words) {
  const Image seen = part(frame, block);
  Look look{sketch_of(seen), seen.width, seen.height, {}, words_near(block, words)};
  look.pixels.reserve(seen.row_bytes() * seen.height);
  for (int y = 0; y < seen.height; ++y) look.pixels.insert(look.pixels.end(), seen.row(y), seen.row(y) + seen.row_bytes());
  (looks_.size() < kMostLooks ? looks_.emplace_back() : looks_[learnt_ % kMostLooks]) = std::move(look);
  ++learnt_;
}

bool Looks::confirms(const Image& frame, Rect block, const std::vector<Box>& words) const {
  const Image seen = part(frame, block);
  const Sketch sketch = sketch_of(seen);
  const std::vector<Box> near = words_near(block, words);
  return std::any_of(looks_.begin(), looks_.end(), [&](const Look& look) {
    if (!are_alike(sketch, look.sketch) || look.width != seen.width || look.height != seen.height) return false;
    const Image earlier{look.pixels.data(), look.height, look.width, static_cast<std::ptrdiff_t>(seen.row_bytes())};
    return are_among(near, look.words) && are_among(look.words, near) && !difference(seen, earlier).is_change(earlier, 0);
  });
}

}  // namespace gtd::changes

#include "changes/glide.h"

#include <cstdlib>
#include <utility>

#include "changes/difference.h"
#include "geometry/bar.h"

namespace gtd::changes {
namespace {

constexpr int kSliver = 16;  // of the pane's height, at the most one part in so many waits
constexpr int kMostGlides = 2;
constexpr int kMostSpoilt = 8;  // blocks, by a codec
constexpr float kLeastShown = 0.3f;  // of a line that is leaving

bool has_made(const FramePair& pair, const Changes& changes, float noise, Rect source, Shift shift) {
  const Rect rect = pair.in_both((source + shift) & pair.grid.frame, shift);
  bool alike = true;
  pair.grid.for_each(pair.grid.cells_under(rect), [&](int i) {
    const Block& block = changes.blocks[i];
    const Rect piece = pair.grid.pixels(i) & rect;
    if (!alike || !piece.area() || (shift ? block.shift == shift : block.fate == Fate::kSame)) return;
    alike = !difference(part(pair.now, piece), pair.source(piece, shift)).is_change(pair.source(piece, shift), noise);
  });
  return alike;
}

// The new blocks of a frame, but for those on which something has come in at the `pane`'s edge.
std::vector<Rect> other_news(const Changes& changes, const Pane& pane) {
  const Rect rows{0, pane.rect().top, changes.grid.frame.right, pane.rect().bottom};
  std::vector<Rect> others;
  for (int i = 0; i < changes.grid.size(); ++i) {
    const Rect block = changes.grid.pixels(i);
    if (changes.blocks[i].fate == Fate::kNew && (block & rows).area() == (block & rows & (rows + pane.shift)).area()) others.push_back(block);
  }
  return others;
}

std::optional<std::vector<Glide>> glides_of(const FramePair& pair, const Changes& changes, float noise, int bar, const std::vector<Box>& lines) {
  const Pane& pane = changes.panes.back();
  const Rect rect = pane.rect(), rows{0, rect.top, bar, rect.bottom};
  const Shift shift = pane.shift;
  const auto edge = [&](int side, int otherwise) { return static_cast<float>(pane.kinds[side] == Side::kEdge ? pane.sides[side] : otherwise); };
  const Span view{edge(1, 0), edge(3, pair.grid.frame.bottom)}, moving{static_cast<float>(rect.top), static_cast<float>(rect.bottom)};
  std::vector<Glide> glides;
  for (const Box& line : lines) {
    const Rect box = rounded(line);
    const Span place = line.moved(shift.point()).y;
    const bool in_pane = box.meets(rect & rows) && 2 * line.y.overlap(moving) > line.y.size();
    const bool is_gone = place.overlap(moving) < kLeastShown * place.size();
    if (in_pane && !is_gone && has_made(pair, changes, noise, box & rows & (rows + -shift), shift)) {
      glides.push_back({shift.point().y, view, reaches_end(place, view, place.size()), false});
    } else if (has_made(pair, changes, noise, box, {})) {
      glides.emplace_back();
    } else if (in_pane && is_gone) {
      glides.emplace_back().is_gone = true;
    } else {
      return std::nullopt;
    }
  }
  return glides;
}

}  // namespace

void Glider::consider(const FramePair& pair, float noise, const std::optional<std::vector<Box>>& lines, Changes& changes) {
  const int glided = std::exchange(glided_, 0), known_bar = bar_;
  const Shift before = std::exchange(shift_, {});
  if (count(changes.motions) != 1 || changes.motions[0].shift.x || changes.panes.empty()) return;
  const Pane& pane = changes.panes.back();
  // Only what changes twice at the pane's right passes for its bar. Anything else may be an edit.
  int unexplained = 0, bar = pair.grid.frame.right;
  for (const Rect block : other_news(changes, pane)) {
    const bool is_at_right = block.left >= pane.rect().right - 2 * kBlock;
    if (is_at_right) bar = std::min(bar, block.left), bar_ = bar;
    unexplained += !(is_at_right && known_bar >= 0 && block.left >= known_bar && block.left <= known_bar + kBlock);
  }
  changes.has_stopped = pane.shift == before;
  const bool is_sliver = kSliver * std::abs(pane.shift.y) <= pane.rect().bottom - pane.rect().top;
  if (!lines || changes.has_stopped || glided == kMostGlides || !is_sliver || unexplained > (changes.is_exact ? 0 : kMostSpoilt)) return;
  changes.glides = glides_of(pair, changes, noise, bar == known_bar ? bar : pair.grid.frame.right, *lines);
  if (changes.glides) glided_ = glided + 1, shift_ = pane.shift;
}

}  // namespace gtd::changes

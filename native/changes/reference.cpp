#include "changes/reference.h"

#include <cstring>

#include "changes/comparison.h"
#include "changes/panes.h"

namespace gtd::changes {
namespace {

// While a camera moves, one frame in this many is computed afresh, and the others drift from it.
constexpr int kRenewEvery = 3;

void copy(const Image& from, const frames::Canvas& to) {
  for (int y = 0; y < from.height; ++y) std::memcpy(to.row(y), from.row(y), from.row_bytes());
}

}  // namespace

Reference::Reference(const Image& first) : grid(first.width, first.height), pixels_(first.row_bytes() * first.height) {
  copy(first, canvas());
}

Changes Reference::update(const Image& frame, frames::ThreadPool* pool) {
  if (restless_ && restless_ % kRenewEvery == 0) return ++restless_, renew(frame);
  const FramePair pair{frame, {pixels_.data(), frame.height, frame.width, canvas().row_stride}, grid};
  Comparison comparison(pair, pool);
  if (!drifted_) likeliest_ = comparison.find_motions(last_shifts_);
  const bool restless = drifted_ ? comparison.has_changed() : comparison.is_widely_new();
  if (restless && restless_) comparison.find_drift(likeliest_);
  restless_ = restless ? restless_ + 1 : 0;

  Changes changes = std::move(comparison.changes);
  if (drifted_ && !changes.drifting) return renew(frame);
  drifted_ = changes.drifting;
  last_shifts_.clear();
  for (int i = 0; i < count(changes.motions); ++i) {
    const Motion& motion = changes.motions[i];
    last_shifts_.push_back(motion.shift);
    // Wrapped at a multiple of every level's block, so that it cannot overflow.
    travels_[i] = {(travels_[i].x + motion.shift.x) % (1 << 20), (travels_[i].y + motion.shift.y) % (1 << 20)};
    grid.for_each(motion.cells, [&](int block) {
      if (changes.blocks[block].shift == motion.shift) changes.blocks[block].travel = travels_[i];
    });
  }
  follow_panes(pair, changes, comparison.tolerance(), panes_);
  changes.panes = panes_;
  absorb(pair, changes, comparison.exact);
  return changes;
}

Changes Reference::renew(const Image& frame) {
  copy(frame, canvas());
  panes_.clear(), drifted_ = false;
  return Changes(grid, Fate::kNew);
}

void Reference::absorb(const FramePair& pair, const Changes& changes, const std::vector<bool>& exact) {
  // A block that moved keeps its old pixels, so that text which fades in as it scrolls is noticed.
  constexpr int kRowBytes = kBlock * kChannels, kBytes = kBlock * kRowBytes;
  const auto keeps_pixels = [&](int i) { return changes.blocks[i].fate == Fate::kMoved && !exact[i] && !changes.drifting; };
  std::vector<uint8_t> kept;
  for (int i = 0; i < grid.size(); ++i) {
    if (!keeps_pixels(i)) continue;
    kept.resize(kept.size() + kBytes);
    copy(pair.source(grid.pixels(i), changes.blocks[i].shift), {&kept[kept.size() - kBytes], kBlock, kBlock, kRowBytes});
  }
  const uint8_t* next = kept.data();
  for (int i = 0; i < grid.size(); ++i) {
    if (changes.blocks[i].fate == Fate::kSame) continue;
    Rect rect = grid.pixels(i);
    if (keeps_pixels(i)) {
      copy({next, rect.bottom - rect.top, rect.right - rect.left, kRowBytes}, part(canvas(), rect));
      next += kBytes;
      continue;
    }
    while ((i + 1) % grid.columns && changes.blocks[i + 1].fate != Fate::kSame && !keeps_pixels(i + 1)) rect = rect | grid.pixels(++i);
    copy(part(pair.now, rect), part(canvas(), rect));
  }
}

}  // namespace gtd::changes

#include "changes/reference.h"

#include <cstring>
#include <memory>

#include "changes/comparison.h"
#include "changes/panes.h"

namespace gtd::changes {
namespace {

// While a camera moves, one frame in this many is computed afresh, and the others drift from it.
constexpr int kRenewEvery = 4;

void copy(const Image& from, const frames::Canvas& to) {
  for (int y = 0; y < from.height; ++y) std::memcpy(to.row(y), from.row(y), from.row_bytes());
}

}  // namespace

Reference::Reference(const Image& first) : grid(first.width, first.height), pixels_(first.row_bytes() * first.height) {
  copy(first, canvas());
}

Changes Reference::update(const Image& frame, frames::ThreadPool* pool, const std::optional<std::vector<Box>>& lines) {
  if (restless_ && restless_ % kRenewEvery == 0) return ++restless_, renew(frame);
  const FramePair pair{frame, {pixels_.data(), frame.height, frame.width, canvas().row_stride}, grid};
  Comparison comparison(pair, pool);
  if (!drifted_) likeliest_ = comparison.find_motions(last_shifts_);
  const bool restless = drifted_ ? comparison.has_changed() : comparison.is_widely_new();
  if (restless && restless_) comparison.find_drift(likeliest_);
  restless_ = restless ? restless_ + 1 : 0;

  Changes changes = std::move(comparison.changes);
  if (drifted_ && !changes.drift) return renew(frame);
  drifted_ = changes.drift.has_value();
  follow_panes(pair, changes, comparison.tolerance(), panes_);
  changes.panes = panes_;
  // The first step of a scroll is computed at once.
  glider_.consider(pair, comparison.moved_noise(), last_shifts_.empty() || restless ? std::nullopt : lines, changes);
  if (changes.glides) return changes;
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
  absorb(pair, changes, comparison.exact, pool);
  return changes;
}

Changes Reference::renew(const Image& frame) {
  copy(frame, canvas());
  panes_.clear(), last_shifts_.clear(), drifted_ = false;
  return Changes(grid, Fate::kNew);
}

void Reference::absorb(const FramePair& pair, const Changes& changes, const std::vector<uint8_t>& exact, frames::ThreadPool* pool) {
  // A block that moved keeps its old pixels, so that text which fades in as it scrolls is noticed.
  constexpr int kRowBytes = kBlock * kChannels, kBytes = kBlock * kRowBytes;
  const auto keeps_pixels = [&](int i) { return changes.blocks[i].fate == Fate::kMoved && !exact[i] && !changes.drift; };
  const auto is_taken = [&](int i) { return changes.blocks[i].fate != Fate::kSame && !keeps_pixels(i); };
  std::vector<int> kept;
  std::vector<Rect> runs;
  for (int i = 0; i < grid.size(); ++i) {
    if (keeps_pixels(i)) kept.push_back(i);
    if (!is_taken(i)) continue;
    Rect rect = grid.pixels(i);
    while ((i + 1) % grid.columns && is_taken(i + 1)) rect = rect | grid.pixels(++i);
    runs.push_back(rect);
  }
  const std::unique_ptr<uint8_t[]> held(new uint8_t[kept.size() * kBytes]);
  for_blocks(pool, count(kept), [&](int k) {
    copy(pair.source(grid.pixels(kept[k]), changes.blocks[kept[k]].shift), {&held[size_t{kBytes} * k], kBlock, kBlock, kRowBytes});
  });
  for_blocks(pool, count(kept), [&](int k) {
    const Rect rect = grid.pixels(kept[k]);
    copy({&held[size_t{kBytes} * k], rect.bottom - rect.top, rect.right - rect.left, kRowBytes}, part(canvas(), rect));
  });
  const auto take_run = [&](int k) { copy(part(pair.now, runs[k]), part(canvas(), runs[k])); };
  for_blocks(changes.is_moving() ? pool : nullptr, count(runs), take_run, 4);
}

}  // namespace gtd::changes

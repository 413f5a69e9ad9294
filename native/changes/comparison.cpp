#include "changes/comparison.h"

#include <cstdlib>

#include "changes/search.h"

namespace gtd::changes {
namespace {

constexpr int kFewestMoved = 16;  // blocks; fewer are computed as quickly as they are followed
constexpr float kWidely = 0.3f;   // of the frame

// Whether each sample of a block either stayed or made the shift.
bool is_seam(const FramePair& pair, Rect block, Shift shift, float noise) {
  if (pair.in_both(block, shift).area() < block.area()) return false;
  const Image now = part(pair.now, block), stayed = part(pair.before, block), moved = pair.source(block, shift);
  uint8_t worst = 0;
  for (int y = 0; y < now.height && worst <= sample_tolerance(noise); ++y) {
    const uint8_t *seen = now.row(y), *one = stayed.row(y), *other = moved.row(y);
    for (size_t i = 0; i < now.row_bytes(); ++i) worst = higher(worst, lower(distance(seen[i], one[i]), distance(seen[i], other[i])));
  }
  return !Difference{worst}.is_change(now, noise);
}

}  // namespace

Comparison::Comparison(const FramePair& pair, frames::ThreadPool* pool)
    : changes(pair.grid),
      exact(pair.grid.size()),
      pair_(pair),
      pool_(pool),
      in_place_(differences(pair, pool)),
      noise_(median_noise(in_place_)) {
  judge();
}

void Comparison::judge() {
  for (int i = 0; i < pair_.grid.size(); ++i) {
    Block& block = changes.blocks[i];
    if (!block.shift && !in_place_[i].peak) continue;
    const Rect rect = pair_.grid.pixels(i);
    if (block.shift && shifted_[i].is_change(pair_.source(rect, block.shift), moved_noise())) block.shift = {};
    const bool changed = in_place_[i].is_change(part(pair_.before, rect), noise_);
    block.fate = !changed ? Fate::kSame : block.shift ? Fate::kMoved : Fate::kNew;
  }
}

std::vector<int> Comparison::new_blocks() const {
  std::vector<int> found;
  for (int i = 0; i < pair_.grid.size(); ++i) {
    if (changes.blocks[i].fate == Fate::kNew) found.push_back(i);
  }
  return found;
}

Shift Comparison::find_motions(const std::vector<Shift>& hints) {
  Shift likeliest;
  std::vector<int> open = new_blocks();
  while (count(open) >= kFewestMoved && count(changes.motions) < kMostMotions) {
    const Shift shift = common_shift(pair_, open, hints);
    if (changes.motions.empty()) likeliest = shift, shifted_ = in_place_;
    if (!shift || !adopt(shift, open)) break;
    // What is still new in that part, or at its ends, is no other part that moved.
    const auto blocks_over = [](int pixels) { return frames::divide_up(std::abs(pixels) + 1, kBlock); };
    const Rect near = changes.motions.back().cells.grown(blocks_over(shift.x), blocks_over(shift.y));
    const auto is_near = [&](int i) { return near.meets(pair_.grid.cell(i)); };
    open.erase(std::remove_if(open.begin(), open.end(), is_near), open.end());
  }
  if (changes.motions.empty()) return likeliest;
  // The motion had passed for noise, and hidden faint changes.
  if (const float noise = median_noise(shifted_); noise < noise_) noise_ = noise, judge();
  changes.is_exact = moved_noise() == 0;
  find_seams();
  return likeliest;
}

Comparison::Left Comparison::left_after(int block, Shift shift) const {
  const Rect rect = pair_.grid.pixels(block);
  if (pair_.in_both(rect, shift).area() < rect.area()) return std::nullopt;
  return difference(part(pair_.now, rect), pair_.source(rect, shift));
}

bool Comparison::fits(int block, Shift shift, const Left& left) const {
  return left && !left->is_change(pair_.source(pair_.grid.pixels(block), shift), moved_noise());
}

// A codec copies many blocks exactly, so the worse ones tell of it.
float Comparison::codec_noise(const std::vector<int>& blocks, const std::vector<Left>& lefts) const {
  std::vector<float> peaks;
  for (int k = 0; k < count(blocks); ++k) {
    // What is a change at the block's own contrast is no noise, however faint.
    const Image now = part(pair_.now, pair_.grid.pixels(blocks[k]));
    if (lefts[k] && !Difference{lefts[k]->peak}.is_change(now, 0)) peaks.push_back(lefts[k]->peak);
  }
  return peaks.empty() ? 0 : noise_with_peak(quantile(peaks, 0.9f));
}

// The rows of a log may begin or end alike, and there nothing changes as they move.
Rect Comparison::with_alike_rows(Rect cells, Shift shift) const {
  const auto has_alike_rows = [&](int column) {
    bool found = false;
    pair_.grid.for_each({column, cells.top, column + 1, cells.bottom}, [&](int i) {
      const auto suits = [&](Shift by) { return fits(i, by, left_after(i, by)); };
      // Plain ground and rules suit a step of one pixel too.
      found = found || (changes.blocks[i].fate == Fate::kSame && !suits({1, 0}) && !suits({0, 1}) && suits(shift));
    });
    return found;
  };
  while (has_alike_rows(cells.left)) --cells.left;
  while (has_alike_rows(cells.right - 1)) ++cells.right;
  return cells;
}

void Comparison::take(int block, Shift shift, const Difference& left) {
  changes.blocks[block].shift = shift, shifted_[block] = left, exact[block] = !left.peak;
}

bool Comparison::adopt(Shift shift, const std::vector<int>& open) {
  const Grid& grid = pair_.grid;
  std::vector<Left> lefts(open.size());
  for_blocks(pool_, count(open), [&](int k) { lefts[k] = left_after(open[k], shift); });
  // A slanting shift is more likely a camera's.
  if (changes.motions.empty()) moved_noise_ = shift.x && shift.y ? 0 : codec_noise(open, lefts);
  std::vector<int> moved;  // indices into `open`
  Rect cells;
  for (int k = 0; k < count(open); ++k) {
    if (fits(open[k], shift, lefts[k])) moved.push_back(k), cells = cells | grid.cell(open[k]);
  }
  // Some blocks fit any small shift of a camera, but they are scattered.
  const auto among = std::count_if(open.begin(), open.end(), [&](int i) { return cells.meets(grid.cell(i)); });
  if (count(moved) < kFewestMoved || 2 * count(moved) < among) return false;
  for (const int k : moved) take(open[k], shift, *lefts[k]), changes.blocks[open[k]].fate = Fate::kMoved;
  changes.motions.push_back({shift, with_alike_rows(cells.grown(1, 1), shift)});

  std::vector<int> plain;
  grid.for_each(changes.motions.back().cells, [&](int i) {
    if (changes.blocks[i].fate == Fate::kSame && !changes.blocks[i].shift) plain.push_back(i);
  });
  for_blocks(pool_, count(plain), [&](int k) {
    if (const Left left = left_after(plain[k], shift); fits(plain[k], shift, left)) take(plain[k], shift, *left);
  });
  return true;
}

void Comparison::find_seams() {
  for (const Motion& motion : changes.motions) {
    pair_.grid.for_each(motion.cells, [&](int i) {
      Fate& fate = changes.blocks[i].fate;
      if (fate == Fate::kNew && is_seam(pair_, pair_.grid.pixels(i), motion.shift, moved_noise())) fate = Fate::kSeam;
    });
  }
}

bool Comparison::has_changed() const {
  return std::any_of(changes.blocks.begin(), changes.blocks.end(), [](const Block& block) { return block.fate != Fate::kSame; });
}

bool Comparison::is_widely_new() const {
  const Grid& grid = pair_.grid;
  std::vector<uint8_t> near(grid.size());
  for (int block = 0; block < grid.size(); ++block) {
    if (changes.blocks[block].is_stale()) grid.for_each(grid.cell(block).grown(1, 1), [&](int i) { near[i] = 1; });
  }
  return static_cast<float>(std::count(near.begin(), near.end(), 1)) >= kWidely * static_cast<float>(grid.size());
}

void Comparison::find_drift(Shift hint) {
  const Grid& grid = pair_.grid;
  std::vector<Block> blocks = changes.blocks;
  std::atomic<int> balance{0};
  // A block takes hints only from its own piece, so that threads do not change the outcome.
  constexpr int kRows = 4;
  for_blocks(pool_, frames::divide_up(grid.rows, kRows), [&](int piece) {
    const int first = piece * kRows * grid.columns;
    grid.for_each({0, piece * kRows, grid.columns, (piece + 1) * kRows}, [&](int i) {
      if (!blocks[i].is_stale()) return;
      const Shift left = blocks[std::max(i - 1, first)].shift, above = blocks[std::max(i - grid.columns, first)].shift;
      const Shift shift = own_shift(pair_, i, {hint, left, above});
      const Rect rect = pair_.in_both(grid.pixels(i), shift);
      const Image source = pair_.source(rect, shift);
      const bool alike = !difference(part(pair_.now, rect), source).is_gross(source);
      if (alike) blocks[i] = {Fate::kDrifted, shift, shift};
      balance += alike ? 1 : -2;
    });
  }, 1);
  if (balance <= 0) return;
  changes.blocks = blocks, changes.drift = hint;
  // A light that flickers, or a passer-by, spoils a block here and there. New text spoils neighbours.
  for (int i = 0; i < grid.size(); ++i) {
    if (!blocks[i].is_stale()) continue;
    int stale = 0;
    grid.for_each(grid.cell(i).grown(1, 1), [&](int near) { stale += blocks[near].is_stale(); });
    if (stale == 1) changes.blocks[i] = {Fate::kDrifted, hint, hint};
  }
}

}  // namespace gtd::changes

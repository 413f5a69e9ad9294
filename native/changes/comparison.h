// Explains the blocks of a frame by those of the reference: in place, shifted, or nearly so.
#pragma once

#include "changes/changes.h"
#include "changes/difference.h"

namespace gtd::changes {

class Comparison {
 public:
  // Each block begins as the same or as new.
  Comparison(const FramePair& pair, frames::ThreadPool* pool);

  // Finds the parts that moved by whole pixels. It returns the likeliest shift, even if that suits none.
  Shift find_motions(const std::vector<Shift>& hints);
  // Lets new blocks drift, if most of them can.
  void find_drift(Shift hint);

  bool has_changed() const;
  // Whether so much is new that computing it, with its surroundings, would save little.
  bool is_widely_new() const;
  // Of the parts that moved. A codec leaves far more of it there than in the rest.
  float moved_noise() const { return std::max(noise_, moved_noise_); }
  int tolerance() const { return sample_tolerance(moved_noise()); }

  Changes changes;
  std::vector<uint8_t> exact;  // for blocks that moved: to the last bit

 private:
  using Left = std::optional<Difference>;  // what differs after a shift, if all of the block was in the frame

  // Makes a motion of those of the `open` blocks that fit the shift, unless they are few.
  bool adopt(Shift shift, const std::vector<int>& open);
  Left left_after(int block, Shift shift) const;
  bool fits(int block, Shift shift, const Left& left) const;
  float codec_noise(const std::vector<int>& blocks, const std::vector<Left>& lefts) const;
  Rect with_alike_rows(Rect cells, Shift shift) const;
  void take(int block, Shift shift, const Difference& left);
  void judge();
  void find_seams();
  std::vector<int> new_blocks() const;

  const FramePair& pair_;
  frames::ThreadPool* pool_;
  std::vector<Difference> in_place_, shifted_;  // the second is the first, for a block without a shift
  float noise_, moved_noise_ = 0;
};

}  // namespace gtd::changes

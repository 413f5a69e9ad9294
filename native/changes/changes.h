// What became of each block between two updates, and how what was known of the frame follows.
#pragma once

#include <array>
#include <optional>

#include "changes/blocks.h"

namespace gtd::changes {

enum class Fate : uint8_t {
  kSame,
  kMoved,    // it shows what lay a shift away
  kDrifted,  // it nearly does: the boxes on it hold for now, but their text may not
  kSeam,     // part of it stood still, and the rest moved
  kNew,
};

struct Block {
  Fate fate = Fate::kSame;
  // Plain ground within a part that moved is the same, and has that part's shift too.
  Shift shift;
  Shift travel;  // the sum of that part's shifts, by which rounding is kept from adding up

  bool is_stale() const { return fate >= Fate::kSeam; }
};

constexpr int kMostMotions = 3;

// A part of the frame that moved as one.
struct Motion {
  Shift shift;
  Rect cells;
};

enum class Side {
  kRough,  // it has not scrolled that way
  kEnd,    // of what moved, so the pane may go on
  kEdge,   // something was seen to be cut there
};

struct Pane {
  // Left, top, right and bottom of all that has changed while it scrolled.
  std::array<int, 4> sides;
  std::array<Side, 4> kinds;
  Shift shift;  // of this update

  Rect rect() const { return {sides[0], sides[1], sides[2], sides[3]}; }
};

// What becomes of a line in an update that computes nothing.
struct Glide {
  float down = 0;
  Span view{-kInfinity, kInfinity};  // the rows in which it can show
  bool is_cut_off = false, is_gone = false;
};

// Maps on the blocks of any level, as (rows, columns, planes, side, side).
struct Maps {
  uint8_t* values;
  int rows, columns, planes, side;
  int value_bytes;
  Point block_size;  // in pixels of the frame
};

struct Changes {
  explicit Changes(const Grid& frame_grid, Fate fate = Fate::kSame) : grid(frame_grid), blocks(grid.size(), {fate, {}, {}}) {}

  // The shapes in their new places, without those that have gone. `scale` is the frame's pixels for
  // each of theirs, and `border` what their level adds around it.
  // It marks the blocks as `torn` that hold part of a shape but did not move with it.
  NewShapes carry(const Shapes& shapes, Point scale, float border, bool* torn) const;
  // The shift that brought all that is now in the box there unchanged.
  std::optional<Shift> exact_shift(const Box& box) const;
  void move(const Maps& maps) const;
  bool is_moving() const { return drift || !motions.empty(); }

  Grid grid;
  std::vector<Block> blocks;
  std::vector<Motion> motions;
  std::vector<Pane> panes;  // all that are known, whether they scrolled just now or not
  // If so, the reference is as it was, and the next changes include these.
  std::optional<std::vector<Glide>> glides;
  bool is_exact = false;     // most of what moved did so to the last bit, as no codec leaves it
  bool has_stopped = false;  // all of the motion was before this update
  std::optional<Shift> drift;  // the likeliest, if any block has drifted
};

}  // namespace gtd::changes

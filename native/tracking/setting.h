// What the comparison of two frames tells of a line's place: how it moved, and through what it is seen.
#pragma once

#include "changes/changes.h"
#include "tracking/patch.h"

namespace gtd::tracking {

struct View {
  Box box;  // the picture's, or that of a pane in it that scrolls
  bool cuts_off = false;
  bool cuts_across = false;  // at its upper or lower edge
  bool rolls = false;        // its content has just moved up or down
};

struct Setting {
  // The shift that brought the pixels of a box there, if that is all that happened to them.
  std::optional<Point> shift_of(const Box& line) const;
  // Whether parts have moved to the last bit, as on a screen and in no film or camera.
  bool moves_exactly() const { return changes && changes->is_exact; }
  View view_of(const Box& line, float thickness) const;

  Frame frame;
  Box picture;                      // the part of it that is searched
  const changes::Changes* changes;  // of that part; null for a first frame
};

}  // namespace gtd::tracking

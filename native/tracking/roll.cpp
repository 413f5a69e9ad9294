#include "tracking/roll.h"

namespace gtd::tracking {

Roll::Roll(const Setting& setting, const std::vector<Sighting>& sightings, const std::map<Id, Track>& tracks) : setting_(setting) {
  constexpr int kFewest = 4;
  if (setting.moves_exactly()) return;
  int rolled = 0, exact = 0;
  for (const Sighting& sighting : sightings) {
    if (sighting.id == kNoId || sighting.is_still) continue;
    const Sighting& last = tracks.at(sighting.id).last;
    const Point by = sighting.pose.centre - last.pose.centre;
    if (!last.is_shown || std::abs(by.y) <= std::abs(by.x)) continue;
    ++rolled, exact += sighting.is_exact, down_ += by.y;
    part_.add(sighting.box), part_.add(last.box);
  }
  if (rolled < kFewest || 4 * rolled <= count(sightings)) part_ = {};
  is_blurred_ = 2 * exact < rolled || (setting.changes && setting.changes->drift);
}

bool Roll::slides(const Sighting& line, bool is_new) const {
  if (setting_.changes && setting_.changes->has_stopped) return false;
  const bool is_in_part = line.box.x.overlap(part_.x) > 0;
  if (line.view.cuts_across && (line.view.rolls || is_in_part)) return true;
  if (!is_blurred_ || !is_in_part || line.box.y.overlap(part_.y) < -4 * line.pose.thickness) return false;
  // Just beyond the lines that moved, one is what is left of another, or is whole once it looks the same twice.
  const bool is_above = line.box.y.middle() < part_.y.low && line.view.box.y.low == setting_.picture.y.low;
  const bool is_below = line.box.y.middle() > part_.y.high && line.view.box.y.high == setting_.picture.y.high;
  const bool is_leaving = is_above == (down_ < 0) && !(line.shift && line.is_still);
  return (is_above || is_below) && (is_new || is_leaving);
}

}  // namespace gtd::tracking

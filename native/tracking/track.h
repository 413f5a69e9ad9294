// A line as one frame shows it, and what is kept of it for the next.
#pragma once

#include "tracking/by_row.h"
#include "tracking/compare.h"
#include "tracking/setting.h"
#include "tracking/snapshot.h"

namespace gtd::tracking {

using Id = std::int64_t;
constexpr Id kNoId = -1;

struct Sighting {
  Sighting(const Setting& setting, const Shapes& lines, int i);
  Sighting(const Setting& setting, const Pose& own_pose);

  Pose pose;
  Box box;
  View view;
  std::optional<Point> shift;  // since the last update, if that is all that happened to its pixels
  std::vector<Box> words;  // along it

  // The tracker's answer.
  Id id = kNoId;
  bool is_still = false;    // the text is where it was when this was last false
  bool is_exact = false;    // it has the very pixels that it had
  bool is_shown = false;    // else it is held back
  bool is_redrawn = false;  // its pose is now its track's, which other sightings may be pieces of too
};

struct Track {
  bool rests_at(const Ends& ends) const;

  Id id;
  Patch look;  // from when the id was given, so that slow change adds up
  int contrast;
  Signature signature;
  Point first_direction;  // of its box then; the look may be upright where the box was not quite
  Snapshot snapshot;      // from when the look is; empty unless that is upright
  Sighting last;
  Ends resting;
  int missed = 0;  // updates since it was last seen
};

inline ByRow<Track> by_last_row(std::vector<Track*> tracks) {
  return {std::move(tracks), [](const Track& track) { return track.last.pose.centre.y; }};
}

std::array<Point, 4> quad_of(const Pose& pose);

}  // namespace gtd::tracking

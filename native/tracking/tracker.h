// Gives the lines of successive frames ids that last while their text does.
#pragma once

#include <map>

#include "tracking/compare.h"
#include "tracking/snapshot.h"

namespace gtd::tracking {

using Id = std::int64_t;
constexpr Id kNoId = -1;

struct Sighting {
  Pose pose;
  bool changed;        // some pixels under it may have, since the last update
  Id id = kNoId;       // this and the next are the tracker's answer
  bool still = false;  // the text is where it was when this was last false
};

struct Track {
  Id id;
  Patch look;  // from when the id was given, so that slow change adds up
  int contrast;
  Signature signature;
  Point first_direction;  // of its box then; the look may be upright where the box was not quite
  Pose pose;              // as last seen
  Ends resting;
  int missed;         // updates since it was last seen
  Snapshot snapshot;  // from when the look is; empty unless that is upright
};

class Tracker {
 public:
  explicit Tracker(Id first_id) : next_id_(first_id) {}

  // Sets each sighting's id, and returns the ids that have retired.
  std::vector<Id> update(const Frame& frame, std::vector<Sighting>& sightings);
  Id next_id() const { return next_id_; }

 private:
  std::map<Id, Track> tracks_;
  Id next_id_;
};

Pose pose_of(const Shapes& lines, int i);

}  // namespace gtd::tracking

// Gives the lines of successive frames ids that last while their text does.
#pragma once

#include <map>

#include "tracking/compare.h"

namespace gtd::tracking {

using Id = std::int64_t;
constexpr Id kNoId = -1;

struct Sighting {
  Pose pose;
  Id id;       // on entry, the id to keep without looking at pixels, if any
  bool still;  // on return: the text is where it was when `still` was last false
};

struct Track {
  Id id;
  Patch look;  // from when the id was given, so that slow change adds up
  int contrast;
  Signature signature;
  Point first_direction;  // of its box then; the look may be upright where the box was not quite
  Pose pose;              // as last seen
  Ends resting;
  int missed;  // updates since it was last seen
};

class Tracker {
 public:
  // Sets each sighting's id, and returns the ids that have retired.
  std::vector<Id> update(const Frame& frame, std::vector<Sighting>& sightings);
  void reset() { tracks_.clear(); }

 private:
  std::map<Id, Track> tracks_;
  Id next_id_ = 0;
};

// The pose of a quad whose text is `text_height` thick, which for curved text is less than the
// quad.
Pose pose_of(const Point* quad, float text_height);

}  // namespace gtd::tracking

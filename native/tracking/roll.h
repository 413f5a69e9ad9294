// A line that slides into or out of view would be another one in each frame, and illegible.
#pragma once

#include <map>

#include "tracking/track.h"

namespace gtd::tracking {

// How the lines of one update have moved up or down.
class Roll {
 public:
  // The `sightings` have been matched, and their `tracks` are still as they were.
  Roll(const Setting& setting, const std::vector<Sighting>& sightings, const std::map<Id, Track>& tracks);

  bool slides(const Sighting& line, bool is_new) const;

 private:
  const Setting& setting_;
  Box part_;  // where the lines that moved are and were, if they are many and no exact pane tells of them
  float down_ = 0;
  bool is_blurred_ = false;  // so that a pane's edges may not have been found
};

}  // namespace gtd::tracking

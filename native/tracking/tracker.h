// Gives the lines of successive frames ids that last while their text does.
#pragma once

#include <map>

#include "tracking/candidate.h"
#include "tracking/recall.h"

namespace gtd::tracking {

struct Outcome {
  std::vector<int> shown;   // the first sighting of each line to show
  std::vector<Id> ids;      // of those
  std::vector<Id> resting;  // those that are where, and as, they were last reported
  std::vector<Id> changed;  // those with other pixels than before
  std::vector<Id> retired;
  std::map<Id, Id> twins;  // for a new id, an earlier one that looked the same
  bool holds_back = false;
};

class Tracker {
 public:
  explicit Tracker(Id first_id) : next_id_(first_id) {}

  // Sets the answer in each sighting.
  Outcome update(const Setting& setting, std::vector<Sighting>& sightings);
  // Gives a track the id of `another`, which ends, or else a new one. It returns that id.
  Id rename(Id id, std::optional<Id> another);
  Id next_id() const { return next_id_; }

 private:
  std::vector<Sighting*> claim_carried(std::vector<Sighting>& sightings);
  void begin_track(const Frame& frame, Candidate& candidate, Outcome& outcome);

  std::map<Id, Track> tracks_;
  Recall recall_;
  Id next_id_;
};

}  // namespace gtd::tracking

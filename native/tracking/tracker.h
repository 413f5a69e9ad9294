// Gives the lines of successive frames ids that last while their text does.
#pragma once

#include <map>

#include "tracking/recall.h"

namespace gtd::tracking {

struct Outcome {
  std::vector<Id> retired;
  std::map<Id, Id> twins;    // for a new id, an earlier one that looked the same
  bool is_as_before = true;  // the same lines are shown, where and as they were
  bool holds_back = false;
};

class Tracker {
 public:
  explicit Tracker(Id first_id) : next_id_(first_id) {}

  // Sets the answer in each sighting.
  Outcome update(const Setting& setting, std::vector<Sighting>& sightings);
  // Whether the lines of the last update all still show their text, where they were.
  bool confirms(const Setting& setting) const;
  // Gives a track a new id, and returns that.
  Id rename(Id id);
  Id next_id() const { return next_id_; }

 private:
  std::vector<Sighting*> claim_carried(std::vector<Sighting>& sightings);

  std::map<Id, Track> tracks_;
  Recall recall_;
  Id next_id_;
};

}  // namespace gtd::tracking

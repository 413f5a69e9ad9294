// A cache from the pixels of a line to the id that it first had. Carets, spinners, hover effects and
// switched tabs keep bringing back lines that were read before.
#pragma once

#include <list>

#include "tracking/track.h"

namespace gtd::tracking {

class Recall {
 public:
  // The id under which a new track's look is known. If that is its own, it is known from now on.
  Id first_id(const Frame& frame, const Track& track);

 private:
  std::list<std::pair<Id, Snapshot>> looks_;  // the last that was used comes first
  size_t bytes_ = 0;
};

}  // namespace gtd::tracking

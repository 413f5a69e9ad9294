// Pairs the candidates of one frame with the tracks that no line has claimed.
#pragma once

#include "tracking/candidate.h"

namespace gtd::tracking {

class Matcher {
 public:
  Matcher(const Setting& setting, std::vector<Track*> tracks);

  // Tells of a line that is known to have moved so.
  void vote(Point shift, const Pose& pose);
  void match(std::vector<Candidate>& candidates);

 private:
  // A displacement that matched lines have in common: a scroll, a dragged window, a pan.
  struct Motion {
    Point shift;
    int votes;
  };

  void count_twins(std::vector<Candidate>& candidates) const;
  bool follow(Candidate& candidate, int motion_count);
  bool search(Candidate& candidate);
  bool match_overlay(Candidate& candidate);
  void join_pieces(Track& track, std::vector<Candidate>& candidates);
  bool claim(Sighting& sighting, Track& track, const std::optional<Ends>& ends);

  const Setting& setting_;
  std::vector<Track*> tracks_;                // top to bottom
  std::vector<float> rows_;                   // their y
  std::vector<Motion> motions_{{{0, 0}, 0}};  // most votes first
};

}  // namespace gtd::tracking

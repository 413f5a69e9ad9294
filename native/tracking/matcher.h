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

    bool is_rest() const { return shift.x == 0 && shift.y == 0; }
  };

  // Among many lines, one or two find their like somewhere by chance.
  bool is_credible(const Motion& motion) const { return motion.votes >= least_votes_ || motion.is_rest(); }
  bool is_replaced(const Track& track, const Pose& seen) const;
  bool is_open_to(const Track& track, const Candidate& candidate) const;
  bool follow(Candidate& candidate, int motion_count);
  bool search(Candidate& candidate);
  bool match_overlay(Candidate& candidate);
  std::vector<Sighting*> pieces_of(const Pose& whole) const;
  void join_pieces(Track& track);
  bool claim(Sighting& sighting, Track& track, const std::optional<Ends>& ends);

  const Setting& setting_;
  ByRow<Track> tracks_;
  ByRow<Sighting> sightings_;
  std::vector<Motion> motions_{{{0, 0}, 0}};  // most votes first
  bool has_joined_ = false;  // all pieces, so that the tracks of earlier frames may have what is left
  int least_votes_ = 0;
  int patience_;  // the searches that may still fail
};

}  // namespace gtd::tracking

// A line of the current frame that needs an id, and its comparison with one track.
#pragma once

#include "tracking/track.h"

namespace gtd::tracking {

// How much two boxes of the same text may differ in a side, in pixels.
inline float size_jitter(const Pose& pose) { return 3 + 3 * pose.step; }

inline Box upright_box(const Pose& pose) {
  const Point half{pose.length / 2, pose.thickness / 2};
  return {{pose.centre.x - half.x, pose.centre.x + half.x}, {pose.centre.y - half.y, pose.centre.y + half.y}};
}

// Whether the two could be the same text, if need be from nearer or farther.
bool has_like_size(const Pose& seen, const Pose& known);

class Candidate {
 public:
  Candidate(const Frame& frame, Sighting& line) : sighting(&line), frame_(&frame) {
    line.pose.tint = clearest_tint(frame, line.pose);
  }

  // Nothing if the text differs, or if the track was tried before. It has probably moved by `shift`.
  std::optional<Ends> compare(const Track& track, Point shift);
  // The same for a subtitle, which stays in its place while the picture behind it changes.
  std::optional<Ends> compare_as_overlay(const Track& track) const;
  std::optional<Ends> compare_both_ways(const Track& track, Point shift) {
    const std::optional<Ends> ends = compare(track, shift);
    return ends ? ends : compare_as_overlay(track);
  }
  Patch& own_look();
  // Its pose, but as high as `known` if it is leaving by the upper or lower edge of its view.
  Pose uncut(const Pose& known) const;

  Sighting* sighting;
  int twins = 0;  // other lines or tracks of the same size, which could have the same text

 private:
  std::optional<Ends> compare_patches(const Track& track);
  Pose own_pose() const;
  const Patch& look_in(const Pose& pose);

  const Frame* frame_;
  Patch own_, adapted_;
  std::vector<Id> tried_;
};

}  // namespace gtd::tracking

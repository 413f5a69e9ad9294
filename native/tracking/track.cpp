#include "tracking/track.h"

namespace gtd::tracking {
namespace {

// Coarser than this, the strokes that tell "6" from "8" would be lost.
constexpr float kMaxSamplesAcrossText = 26;

Pose pose_of(const Shapes& lines, int i) {
  const Bar bar(lines.quad(i));
  const float thickness = std::max(bar.height, 1.0f), height = std::max(text_height(lines[i]), 1.0f);
  const float step = std::ceil(std::max(height / kMaxSamplesAcrossText, thickness / (kMaxCoreRows - 8)));
  return {bar.centre, bar.direction, std::max(bar.length, 1.0f), thickness, step, {}};
}

void place(Sighting& sighting, const Setting& setting, Outline outline) {
  sighting.box = outline.box();
  sighting.view = setting.view_of(sighting.box, thickness(outline));
  sighting.pose.view = sighting.view.box.y;
  sighting.shift = setting.shift_of(sighting.box);
}

}  // namespace

Sighting::Sighting(const Setting& setting, const Shapes& lines, int i) : pose(pose_of(lines, i)) { place(*this, setting, lines[i]); }

Sighting::Sighting(const Setting& setting, const Pose& own_pose) : pose(own_pose) { place(*this, setting, {quad_of(pose).data(), 4}); }

bool Track::rests_at(const Ends& ends) const {
  const float moved = std::max(norm(ends.head - resting.head), norm(ends.tail - resting.tail));
  return moved < 0.8f * std::max(1.0f, look.pose.step / 2);
}

std::array<Point, 4> quad_of(const Pose& pose) {
  const auto around = [&](Point axis, float size) { return Span{dot(pose.centre, axis) - size / 2, dot(pose.centre, axis) + size / 2}; };
  return quad_over(pose.direction, around(pose.direction, pose.length), around(turned_clockwise(pose.direction), pose.thickness));
}

}  // namespace gtd::tracking

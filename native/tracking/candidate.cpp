#include "tracking/candidate.h"

namespace gtd::tracking {
namespace {

constexpr float kMaxZoom = 1.4f;

// Whether a turn from one direction to the other is within a box's own uncertainty.
bool is_slight_turn(const Pose& pose, Point direction) {
  return dot(pose.direction, direction) > 0.98f &&
         std::abs(cross(pose.direction, direction)) * pose.length <= 3 * pose.step;
}

// The same rectangle, described from the side that is nearest to `direction`.
Pose facing(Pose pose, Point direction) {
  if (std::abs(dot(pose.direction, direction)) < std::abs(cross(pose.direction, direction))) {
    pose.direction = turned_clockwise(pose.direction);
    std::swap(pose.length, pose.thickness);
  }
  if (dot(pose.direction, direction) < 0) pose.direction = pose.direction * -1;
  return pose;
}

}  // namespace

bool has_like_size(const Pose& seen, const Pose& known) {
  const Pose pose = facing(seen, known.direction);
  const float zoom = pose.length / known.length, jitter = size_jitter(known);
  const auto fits = [&](float thickness) { return std::abs(pose.thickness - thickness) <= jitter; };
  if (std::abs(pose.length - known.length) <= jitter) return fits(known.thickness);
  return zoom < kMaxZoom && zoom > 1 / kMaxZoom && fits(known.thickness * zoom);
}

std::optional<Ends> Candidate::compare(const Track& track, Point shift) {
  if (std::find(tried_.begin(), tried_.end(), track.id) != tried_.end()) return std::nullopt;
  tried_.push_back(track.id);
  const Ends first = ends_of(track.look);
  const Point travel = track.resting.head + shift - first.head, whole{std::round(travel.x), std::round(travel.y)};
  if (track.snapshot.is_repeated_in(*frame_, whole, upright_box(sighting->pose))) return sighting->is_exact = true, first + whole;
  if (const std::optional<Ends> ends = compare_patches(track)) {
    // An edit may have moved what follows it, so either end, or neither, shows how far the line has.
    const Point head = ends->head - first.head;
    sighting->is_exact = track.snapshot.is_repeated_in(*frame_, head, upright_box(sighting->pose));
    if (sighting->is_exact) return ends;
    const auto unless_slight = [](float by) { return std::abs(by) < 3 ? 0 : by; };
    for (const Point moved : {head, ends->tail - first.tail, Point{unless_slight(head.x), unless_slight(head.y)}}) {
      if (track.snapshot.is_edited_in(*frame_, moved, sighting->pose.view, track.contrast / 2)) return std::nullopt;
    }
    // The patches allow for what a picture behind the letters does, and so for a small edit too.
    const bool stands = norm(ends->tail - first.tail) < 1 || norm(head) < 1;
    if (!stands || track.snapshot.as_overlay_in(*frame_, upright_box(sighting->pose)) != Overlay::kEdited) return ends;
  }
  return std::nullopt;
}

std::optional<Ends> Candidate::compare_as_overlay(const Track& track) const {
  if (track.snapshot.as_overlay_in(*frame_, upright_box(sighting->pose)) != Overlay::kSame) return std::nullopt;
  return ends_of(track.look);
}

Pose Candidate::uncut(const Pose& known) const {
  Pose pose = sighting->pose;
  const Span y = upright_box(pose).y;
  const int outwards = (y.high > pose.view.high - 1) - (y.low < pose.view.low + 1);
  if (known.direction.x != 1 || !outwards || pose.thickness > known.thickness) return pose;
  pose.centre.y += static_cast<float>(outwards) * (known.thickness - pose.thickness) / 2;
  pose.thickness = known.thickness;
  return pose;
}

std::optional<Ends> Candidate::compare_patches(const Track& track) {
  const Pose& known = track.look.pose;
  const Pose box = facing(uncut(known), known.direction);
  const auto compare_at = [&](Point direction, float zoom) {
    const float thickness = std::max(box.thickness, known.thickness * zoom);
    const Pose pose{box.centre, direction, box.length, thickness, known.step * zoom, box.view, known.tint};
    return find_same_text(track.look, track.contrast, look_in(pose));
  };
  // A box that differs may be jitter, or a camera that has turned or come nearer. On a short line
  // either is more than a comparison allows for, so each reading of the difference gets a try.
  const Point turned =
      known.direction * dot(track.first_direction, box.direction) +
      turned_clockwise(known.direction) * cross(track.first_direction, box.direction);
  const float turn = std::abs(cross(known.direction, turned));
  const float growth = std::abs(box.length - known.length), zoom = box.length / known.length;
  const bool slight = is_slight_turn(box, track.first_direction);
  const Point likely = slight ? known.direction : turned, other = slight ? turned : known.direction;
  if (growth > size_jitter(known)) {
    const std::optional<Ends> ends = growth < (kMostOverhang + 2) * known.step ? compare_at(likely, 1) : std::nullopt;
    // At an edge, a line grows because more of it shows.
    return ends || sighting->view.cuts_off || track.last.view.cuts_off ? ends : compare_at(turned, zoom);
  }
  std::optional<Ends> ends = compare_at(likely, 1);
  if (!ends && turn > 0.015f) ends = compare_at(other, 1);
  if (!ends && growth > 0.02f * known.length) ends = compare_at(turned, std::clamp(zoom, 1 / kMaxZoom, kMaxZoom));
  return ends;
}

Pose Candidate::own_pose() const {
  Pose pose = sighting->pose;
  if (is_slight_turn(pose, {1, 0})) pose.direction = {1, 0};  // upright patches are cheap and exact
  return pose;
}

Patch& Candidate::own_look() {
  if (own_.samples.empty()) own_ = Patch(*frame_, own_pose());
  return own_;
}

const Patch& Candidate::look_in(const Pose& pose) {
  const auto is_wanted = [&](const Pose& other) {
    return other.step == pose.step && other.thickness == pose.thickness && other.tint == pose.tint &&
           other.direction.x == pose.direction.x && other.direction.y == pose.direction.y;
  };
  if (is_wanted(own_pose())) return own_look();
  if (!is_wanted(adapted_.pose)) adapted_ = Patch(*frame_, pose);
  return adapted_;
}

}  // namespace gtd::tracking

#include "tracking/tracker.h"

#include "tracking/matcher.h"
#include "tracking/roll.h"

namespace gtd::tracking {
namespace {

constexpr int kMaxMissedUpdates = 3;
constexpr float kRounding = 0.05f;  // pixels

Track new_track(const Frame& frame, Candidate& candidate) {
  Patch& look = candidate.own_look();
  const Sighting& line = *candidate.sighting;
  Snapshot snapshot = look.pose.direction.x == 1 ? Snapshot(frame, upright_box(line.pose)) : Snapshot();
  Track track{line.id, {}, look.contrast(), look.signature(), line.pose.direction, std::move(snapshot), line, ends_of(look)};
  track.look = std::move(look), track.last.is_shown = false;
  return track;
}

}  // namespace

// A line that was not decoded again comes out as it was but for its shift, and needs no look.
// Returns the other lines.
std::vector<Sighting*> Tracker::claim_carried(std::vector<Sighting>& sightings) {
  std::multimap<float, Track*> by_y;
  for (auto& [id, track] : tracks_) {
    if (track.missed++ == 0) by_y.emplace(track.last.pose.centre.y, &track);
  }
  const auto claims = [&](Sighting& sighting, Point shift) {
    const Point source = sighting.pose.centre - shift;
    for (auto at = by_y.lower_bound(source.y - kRounding); at != by_y.end() && at->first < source.y + kRounding; ++at) {
      Track& track = *at->second;
      const Pose& known = track.last.pose;
      if (!track.missed || std::abs(known.centre.x - source.x) + std::abs(known.length - sighting.pose.length) > kRounding) continue;
      track.missed = 0, track.resting = track.resting + shift;
      sighting.id = track.id, sighting.is_still = norm(shift) == 0;
      return true;
    }
    return false;
  };
  std::vector<Sighting*> others;
  for (Sighting& sighting : sightings) {
    if (!sighting.shift || !claims(sighting, *sighting.shift)) others.push_back(&sighting);
  }
  return others;
}

Outcome Tracker::update(const Setting& setting, std::vector<Sighting>& sightings) {
  std::vector<Candidate> candidates;
  for (Sighting* sighting : claim_carried(sightings)) candidates.emplace_back(setting.frame, *sighting);
  std::vector<Track*> unclaimed;
  std::vector<bool> was_there;
  for (auto& [id, track] : tracks_) {
    if (track.missed > 0) unclaimed.push_back(&track), was_there.push_back(track.missed == 1);
  }
  Matcher matcher(setting, unclaimed);
  for (const Sighting& sighting : sightings) {
    if (sighting.id != kNoId && !sighting.is_still) matcher.vote(*sighting.shift, sighting.pose);
  }
  matcher.match(candidates);

  Outcome outcome;
  const Roll roll(setting, sightings, tracks_);
  const Id first_new = next_id_;
  for (size_t i = 0; i < unclaimed.size(); ++i) {
    const Track* track = unclaimed[i];
    outcome.is_as_before &= was_there[i] == (track->missed == 0);
    if (track->missed > kMaxMissedUpdates) outcome.retired.push_back(track->id);
  }
  for (const Id id : outcome.retired) tracks_.erase(id);
  for (Candidate& candidate : candidates) {
    if (candidate.sighting->id != kNoId) continue;
    const Id id = candidate.sighting->id = next_id_++;
    const Track& track = tracks_.emplace(id, new_track(setting.frame, candidate)).first->second;
    if (track.last.view.cuts_off) continue;  // it will hardly look like that again
    if (const Id first = recall_.first_id(setting.frame, track); first != id) outcome.twins[id] = first;
  }
  for (Sighting& sighting : sightings) {
    Sighting& last = tracks_.at(sighting.id).last;
    sighting.is_shown = last.is_shown || !roll.slides(sighting, sighting.id >= first_new);
    outcome.holds_back |= !sighting.is_shown;
    outcome.is_as_before &= sighting.is_still && last.is_shown && sighting.words == last.words && sighting.view.cuts_off == last.view.cuts_off;
    last = sighting;
  }
  return outcome;
}

bool Tracker::confirms(const Setting& setting) const {
  return std::all_of(tracks_.begin(), tracks_.end(), [&](const auto& entry) {
    const Track& track = entry.second;
    if (track.missed || setting.shift_of(track.last.box)) return true;
    Sighting again = track.last;
    const std::optional<Ends> ends = Candidate(setting.frame, again).compare_both_ways(track, {0, 0});
    return ends && track.rests_at(*ends);
  });
}

Id Tracker::rename(Id id) {
  Track track = std::move(tracks_.at(id));
  tracks_.erase(id);
  track.id = next_id_++;
  return tracks_.emplace(track.id, std::move(track)).first->first;
}

}  // namespace gtd::tracking

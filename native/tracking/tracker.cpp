#include "tracking/tracker.h"

#include <set>

#include "tracking/matcher.h"
#include "tracking/roll.h"

namespace gtd::tracking {
namespace {

constexpr int kMaxMissedUpdates = 3;
constexpr float kRounding = 0.05f;  // pixels

// A box jitters, which is not worth reporting. Another parting of the words is.
bool has_same_words(const Sighting& line, const Sighting& reported) {
  const auto agree = [&](const Box& a, const Box& b) { return a.is_near(b, line.pose.thickness / 4); };
  return std::equal(line.words.begin(), line.words.end(), reported.words.begin(), reported.words.end(), agree);
}

}  // namespace

// A line that was not decoded again comes out as it was but for its shift, and needs no look.
// Returns the other lines.
std::vector<Sighting*> Tracker::claim_carried(std::vector<Sighting>& sightings) {
  std::vector<Track*> seen_last;
  for (auto& [id, track] : tracks_) {
    if (track.missed++ == 0) seen_last.push_back(&track);
  }
  const ByRow<Track> by_row = by_last_row(std::move(seen_last));
  const auto claims = [&](Sighting& sighting, Point shift) {
    const Point source = sighting.pose.centre - shift;
    for (Track* each : by_row.around(source.y, kRounding)) {
      Track& track = *each;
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
  for (auto& [id, track] : tracks_) {
    if (track.missed > 0) unclaimed.push_back(&track);
  }
  Matcher matcher(setting, unclaimed);
  for (const Sighting& sighting : sightings) {
    if (sighting.id != kNoId && !sighting.is_still) matcher.vote(*sighting.shift, sighting.pose);
  }
  matcher.match(candidates);

  Outcome outcome;
  const Roll roll(setting, sightings, tracks_);
  const Id first_new = next_id_;
  for (const Track* track : unclaimed) {
    // What an edge has cut shows otherwise in each frame of a scroll, so it is not waited for.
    const bool has_passed = track->last.view.cuts_off && setting.moves_exactly();
    if (track->missed > (has_passed ? 0 : kMaxMissedUpdates)) outcome.retired.push_back(track->id);
  }
  for (const Id id : outcome.retired) tracks_.erase(id);
  for (Candidate& candidate : candidates) {
    if (candidate.sighting->id == kNoId) begin_track(setting.frame, candidate, outcome);
  }
  std::set<Id> redrawn;
  for (int i = 0; i < count(sightings); ++i) {
    Sighting& sighting = sightings[i];
    if (sighting.is_redrawn && !redrawn.insert(sighting.id).second) continue;
    Sighting& last = tracks_.at(sighting.id).last;
    sighting.is_shown = last.is_shown || !roll.slides(sighting, sighting.id >= first_new);
    outcome.holds_back |= !sighting.is_shown;
    if (sighting.is_shown) outcome.shown.push_back(i), outcome.ids.push_back(sighting.id);
    if (!sighting.shift) outcome.changed.push_back(sighting.id);
    if (sighting.is_still && last.is_shown && sighting.view.cuts_off == last.view.cuts_off && has_same_words(sighting, last)) {
      outcome.resting.push_back(sighting.id);
      sighting.words.swap(last.words);  // or their jitter could add up
    }
    last = sighting;
  }
  return outcome;
}

void Tracker::begin_track(const Frame& frame, Candidate& candidate, Outcome& outcome) {
  Sighting& line = *candidate.sighting;
  line.id = next_id_++;
  Patch& look = candidate.own_look();
  Snapshot snapshot = look.pose.direction.x == 1 ? Snapshot(frame, upright_box(line.pose)) : Snapshot();
  Track track{line.id, {}, look.contrast(), look.signature(), line.pose.direction, std::move(snapshot), line, ends_of(look)};
  track.look = std::move(look);
  const Id first = line.view.cuts_off ? line.id : recall_.first_id(frame, track);  // what is cut will hardly recur
  if (first != line.id) outcome.twins[line.id] = first;
  tracks_.emplace(line.id, std::move(track));
}

Id Tracker::rename(Id id, std::optional<Id> another) {
  Track track = std::move(tracks_.at(id));
  tracks_.erase(id);
  track.id = another ? *another : next_id_++;
  return tracks_.insert_or_assign(track.id, std::move(track)).first->first;
}

}  // namespace gtd::tracking

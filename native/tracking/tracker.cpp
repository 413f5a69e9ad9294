#include "tracking/tracker.h"

#include <cstdlib>
#include <utility>

#include "tracking/candidate.h"

namespace gtd::tracking {
namespace {

constexpr int kMaxMissedUpdates = 3;
constexpr int kMaxMotions = 6;
constexpr int kMaxSearchTries = 4;

// A displacement that matched lines have in common: a scroll, a dragged window, a pan.
struct Motion {
  Point shift;
  int votes;
};

// Pairs the candidates of one frame with the tracks that no line has claimed.
class Matcher {
 public:
  explicit Matcher(std::vector<Track*> tracks) : tracks_(std::move(tracks)) {
    std::stable_sort(tracks_.begin(), tracks_.end(),
                     [](Track* a, Track* b) { return a->pose.centre.y < b->pose.centre.y; });
    for (const Track* track : tracks_) rows_.push_back(track->pose.centre.y);
  }

  // Lines that cannot be mistaken go first, and show the motion that then sorts out the others.
  void match(std::vector<Candidate>& candidates) {
    count_twins(candidates);
    const auto for_unmatched = [&](auto attempt) {
      for (Candidate& candidate : candidates) {
        if (candidate.sighting->id == kNoId) attempt(candidate);
      }
    };
    for_unmatched(
        [&](Candidate& c) { return c.twins == 0 && (follow(c, kMaxMotions) || search(c)); });
    for_unmatched([&](Candidate& c) { return follow(c, 1); });
    for_unmatched([&](Candidate& c) { return follow(c, kMaxMotions); });
    for_unmatched(
        [&](Candidate& c) { return follow(c, kMaxMotions) || (c.twins > 0 && search(c)); });
    for_unmatched([&](Candidate& c) { return follow(c, kMaxMotions); });
  }

 private:
  void count_twins(std::vector<Candidate>& candidates) const {
    std::vector<float> known, seen;
    for (const Track* track : tracks_) known.push_back(track->pose.length);
    for (const Candidate& candidate : candidates) seen.push_back(candidate.sighting->pose.length);
    for (std::vector<float>* lengths : {&known, &seen}) {
      std::sort(lengths->begin(), lengths->end());
      for (Candidate& candidate : candidates) {
        const Pose& pose = candidate.sighting->pose;
        const auto from = [&](float length) {
          return std::lower_bound(lengths->begin(), lengths->end(), length);
        };
        const auto alike =
            from(pose.length + size_jitter(pose)) - from(pose.length - size_jitter(pose));
        candidate.twins = std::max(candidate.twins, static_cast<int>(alike) - 1);
      }
    }
  }

  static bool is_open_to(const Track& track, const Candidate& candidate) {
    return track.missed > 0 && has_like_size(candidate.uncut(track.look.pose), track.look.pose);
  }

  static float reach(const Pose& pose) { return 0.5f * pose.thickness; }

  // Tries the tracks that the best known motions would have carried here.
  bool follow(Candidate& candidate, int motion_count) {
    const Pose& pose = candidate.sighting->pose;
    for (int m = 0; m < std::min(motion_count, count(motions_)); ++m) {
      const Point source = pose.centre - motions_[m].shift;
      auto i = std::lower_bound(rows_.begin(), rows_.end(), source.y - reach(pose)) - rows_.begin();
      for (; i < count(rows_) && rows_[i] <= source.y + reach(pose); ++i) {
        Track& track = *tracks_[i];
        if (std::abs(track.pose.centre.x - source.x) <= reach(pose) && is_open_to(track, candidate) &&
            claim(candidate, track)) {
          return true;
        }
      }
    }
    return false;
  }

  // Tries the tracks that look most alike, wherever they were; among equals, the nearest.
  bool search(Candidate& candidate) {
    const Pose& pose = candidate.sighting->pose;
    std::optional<Signature> signature;
    ranked_.clear();
    for (int i = 0; i < count(tracks_); ++i) {
      const Track& track = *tracks_[i];
      if (!is_open_to(track, candidate)) continue;
      const float distance = norm(track.pose.centre - pose.centre) / pose.thickness;
      const bool zoomed = std::abs(track.pose.length - pose.length) > size_jitter(pose);
      if (zoomed && distance > 8) continue;  // text does not jump and change size at once
      if (!signature) signature = candidate.own_look().signature();
      int difference = 0;
      for (int bin = 0; bin < count(*signature); ++bin) {
        difference += std::abs((*signature)[bin] - track.signature[bin]);
      }
      const float cost = static_cast<float>(difference + 20) * (zoomed ? 2 : 1);
      ranked_.emplace_back(cost * (2 - 4 / (4 + distance)), i);
    }
    const auto last = ranked_.begin() + std::min(count(ranked_), kMaxSearchTries);
    std::partial_sort(ranked_.begin(), last, ranked_.end());
    return std::any_of(ranked_.begin(), last,
                       [&](const auto& entry) { return claim(candidate, *tracks_[entry.second]); });
  }

  bool claim(Candidate& candidate, Track& track) {
    const std::optional<Ends> ends = candidate.compare(track);
    if (!ends) return false;
    Sighting& sighting = *candidate.sighting;
    const float moved =
        std::max(norm(ends->head - track.resting.head), norm(ends->tail - track.resting.tail));
    sighting.id = track.id;
    sighting.still = moved < 0.8f * std::max(1.0f, track.look.pose.step / 2);
    if (!sighting.still) track.resting = *ends;
    vote(sighting.pose.centre - track.pose.centre, reach(sighting.pose));
    track.pose = sighting.pose;
    track.missed = 0;
    return true;
  }

  void vote(Point shift, float tolerance) {
    auto motion = std::find_if(motions_.begin(), motions_.end(), [&](const Motion& m) {
      return norm(m.shift - shift) < tolerance / 2;
    });
    if (motion == motions_.end()) {
      if (count(motions_) == kMaxMotions) motions_.pop_back();
      motion = motions_.insert(motions_.end(), {shift, 0});
    }
    ++motion->votes;
    for (; motion != motions_.begin() && motion->votes > motion[-1].votes; --motion) {
      std::iter_swap(motion, motion - 1);
    }
  }

  std::vector<Track*> tracks_;                // top to bottom
  std::vector<float> rows_;                   // their y before this frame
  std::vector<Motion> motions_{{{0, 0}, 0}};  // most votes first
  std::vector<std::pair<float, int>> ranked_;
};

}  // namespace

std::vector<Id> Tracker::update(const Frame& frame, std::vector<Sighting>& sightings) {
  // A line that was not decoded again comes out equal to the last bit, and needs no look.
  const auto key = [](const Pose& pose) { return std::array{pose.centre.x, pose.centre.y, pose.length}; };
  std::map<std::array<float, 3>, Track*> last_seen;
  for (auto& [id, track] : tracks_) {
    if (track.missed++ == 0) last_seen[key(track.pose)] = &track;
  }
  std::vector<Candidate> candidates;
  for (Sighting& sighting : sightings) {
    const auto kept = sighting.changed ? last_seen.end() : last_seen.find(key(sighting.pose));
    if (kept != last_seen.end() && kept->second->missed > 0) {
      kept->second->missed = 0;
      sighting.id = kept->second->id, sighting.still = true;
    } else {
      candidates.emplace_back(frame, sighting);
    }
  }

  std::vector<Track*> unclaimed;
  for (auto& [id, track] : tracks_) {
    if (track.missed > 0) unclaimed.push_back(&track);
  }
  Matcher(unclaimed).match(candidates);
  std::vector<Id> retired;
  for (const Track* track : unclaimed) {
    if (track->missed > kMaxMissedUpdates) retired.push_back(track->id);
  }
  for (const Id id : retired) tracks_.erase(id);

  for (Candidate& candidate : candidates) {
    if (candidate.sighting->id != kNoId) continue;
    const Id id = candidate.sighting->id = next_id_++;
    Patch& look = candidate.own_look();
    const Pose& box = candidate.sighting->pose;
    Track track{id, {}, look.contrast(), look.signature(), box.direction, box, ends_of(look), 0, {}};
    if (look.pose.direction.x == 1) track.snapshot = Snapshot(frame, upright_box(box));
    track.look = std::move(look);
    tracks_.emplace(id, std::move(track));
  }
  return retired;
}

}  // namespace gtd::tracking

#include "tracking/matcher.h"

#include <cstdlib>
#include <utility>

namespace gtd::tracking {
namespace {

constexpr int kMaxMotions = 6;
constexpr int kMaxSearchTries = 2;
// After a cut nothing is to be found, and a few finds show a motion. So only this many searches of a round may fail.
constexpr int kPatience = 48;

float reach(const Pose& pose) { return 0.5f * pose.thickness; }

// From the whole's centre.
Span extent_along(const Pose& piece, const Pose& whole) {
  const float middle = dot(piece.centre - whole.centre, whole.direction);
  return {middle - piece.length / 2, middle + piece.length / 2};
}

bool is_piece_of(const Pose& piece, const Pose& whole) {
  const Span along = extent_along(piece, whole);
  const bool is_within = std::max(-along.low, along.high) <= whole.length / 2 + size_jitter(whole);
  const bool is_in_line = std::abs(cross(piece.centre - whole.centre, whole.direction)) <= whole.thickness / 4;
  return is_within && is_in_line && 2 * piece.thickness > whole.thickness && piece.thickness < 1.75f * whole.thickness;
}

// Counts for each candidate the other lines or tracks of its length.
void count_twins(std::vector<Candidate>& candidates, const std::vector<Track*>& tracks) {
  std::vector<float> known, seen;
  for (const Track* track : tracks) known.push_back(track->last.pose.length);
  for (const Candidate& candidate : candidates) seen.push_back(candidate.sighting->pose.length);
  for (std::vector<float>* lengths : {&known, &seen}) {
    std::sort(lengths->begin(), lengths->end());
    for (Candidate& candidate : candidates) {
      const Pose& pose = candidate.sighting->pose;
      const auto from = [&](float length) { return std::lower_bound(lengths->begin(), lengths->end(), length); };
      const auto alike = from(pose.length + size_jitter(pose)) - from(pose.length - size_jitter(pose));
      candidate.twins = std::max(candidate.twins, static_cast<int>(alike) - 1);
    }
  }
}

}  // namespace

Matcher::Matcher(const Setting& setting, std::vector<Track*> tracks)
    : setting_(setting), tracks_(by_last_row(std::move(tracks))), patience_(kPatience) {}

// Lines that cannot be mistaken go first, and show the motion that then sorts out the others.
void Matcher::match(std::vector<Candidate>& candidates) {
  std::vector<Candidate*> longest_first;
  std::vector<Sighting*> sightings;
  for (Candidate& candidate : candidates) longest_first.push_back(&candidate), sightings.push_back(candidate.sighting);
  sightings_ = {std::move(sightings), [](const Sighting& sighting) { return sighting.pose.centre.y; }};
  const auto is_longer = [](Candidate* a, Candidate* b) { return a->sighting->pose.length > b->sighting->pose.length; };
  std::stable_sort(longest_first.begin(), longest_first.end(), is_longer);
  const auto for_unmatched = [&](auto attempt) {
    for (Candidate* candidate : longest_first) {
      if (candidate->sighting->id == kNoId) attempt(*candidate);
    }
  };
  const auto join = [&](bool was_redrawn) {
    for (Track* track : tracks_.all()) {
      if (track->missed == 1 && track->last.is_redrawn == was_redrawn) join_pieces(*track);
    }
  };
  least_votes_ = std::min(count(candidates) / 32, 3);
  count_twins(candidates, tracks_.all());
  join(true);
  for_unmatched([&](Candidate& c) { return c.twins == 0 && (follow(c, kMaxMotions) || search(c)); });
  for_unmatched([&](Candidate& c) { return follow(c, 1); });
  patience_ = kPatience;
  for_unmatched([&](Candidate& c) { return follow(c, kMaxMotions) || (c.twins > 0 && search(c)); });
  for_unmatched([&](Candidate& c) { return follow(c, kMaxMotions) || match_overlay(c); });
  join(false);
  has_joined_ = true;
  for_unmatched([&](Candidate& c) { return follow(c, kMaxMotions) || match_overlay(c); });
}

// A line that was there just now may have lost a word, which does not bring back the shorter one before it.
bool Matcher::is_replaced(const Track& track, const Pose& seen) const {
  if (track.missed == 1 || has_joined_) return false;
  const auto near = tracks_.around(seen.centre.y, reach(seen));
  return std::any_of(near.begin(), near.end(), [&](const Track* other) { return other->missed == 1 && is_piece_of(seen, other->last.pose); });
}

bool Matcher::is_open_to(const Track& track, const Candidate& candidate) const {
  const Pose& known = track.look.pose;
  return track.missed && has_like_size(candidate.uncut(known), known) && !is_replaced(track, candidate.sighting->pose);
}

// Tries the tracks that the best known motions would have carried here.
bool Matcher::follow(Candidate& candidate, int motion_count) {
  const Pose& pose = candidate.sighting->pose;
  for (int m = 0; m < std::min(motion_count, count(motions_)); ++m) {
    if (!is_credible(motions_[m])) continue;
    const Point shift = motions_[m].shift, source = pose.centre - shift;
    for (Track* track : tracks_.around(source.y, reach(pose))) {
      if (std::abs(track->last.pose.centre.x - source.x) > reach(pose) || !is_open_to(*track, candidate)) continue;
      if (claim(*candidate.sighting, *track, candidate.compare(*track, shift))) return true;
    }
  }
  return false;
}

// Tries the tracks that look most alike, wherever they were; among equals, the nearest.
bool Matcher::search(Candidate& candidate) {
  if (patience_ <= 0) return false;
  const Pose& pose = candidate.sighting->pose;
  std::optional<Signature> signature;
  std::vector<std::pair<float, int>> ranked;
  for (int i = 0; i < count(tracks_.all()); ++i) {
    const Track& track = *tracks_.all()[i];
    if (!is_open_to(track, candidate)) continue;
    const float distance = norm(track.last.pose.centre - pose.centre) / pose.thickness;
    const bool zoomed = std::abs(track.last.pose.length - pose.length) > size_jitter(pose);
    if (zoomed && distance > 8) continue;  // text does not jump and change size at once
    if (!signature) signature = candidate.own_look().signature();
    int difference = 0;
    for (int bin = 0; bin < count(*signature); ++bin) difference += std::abs((*signature)[bin] - track.signature[bin]);
    const float cost = static_cast<float>(difference + 20) * (zoomed ? 2 : 1);
    ranked.emplace_back(cost * (2 - 4 / (4 + distance)), i);
  }
  const auto last = ranked.begin() + std::min(count(ranked), kMaxSearchTries);
  std::partial_sort(ranked.begin(), last, ranked.end());
  const bool found = std::any_of(ranked.begin(), last, [&](const auto& entry) {
    Track& track = *tracks_.all()[entry.second];
    return claim(*candidate.sighting, track, candidate.compare(track, pose.centre - track.last.pose.centre));
  });
  patience_ -= !found;
  return found;
}

bool Matcher::match_overlay(Candidate& candidate) {
  Sighting& sighting = *candidate.sighting;
  if (sighting.view.cuts_off && setting_.moves_exactly()) return false;
  for (Track* track : tracks_.around(sighting.pose.centre.y, sighting.pose.thickness)) {
    const std::optional<Ends> ends = (has_joined_ ? track->missed > 1 : track->missed == 1) ? candidate.compare_as_overlay(*track) : std::nullopt;
    if (!ends) continue;
    // Its own box may have taken in some of the picture.
    sighting.pose = track->look.pose, sighting.is_redrawn = true;
    return claim(sighting, *track, ends);
  }
  return false;
}

// The unmatched sightings that lie along a pose, in their order there.
std::vector<Sighting*> Matcher::pieces_of(const Pose& whole) const {
  std::vector<Sighting*> pieces;
  const float rows = std::abs(whole.direction.y) * whole.length / 2 + whole.thickness;
  for (Sighting* sighting : sightings_.around(whole.centre.y, rows)) {
    if (sighting->id == kNoId && is_piece_of(sighting->pose, whole)) pieces.push_back(sighting);
  }
  const auto start = [&](const Sighting* piece) { return extent_along(piece->pose, whole).low; };
  std::stable_sort(pieces.begin(), pieces.end(), [&](Sighting* a, Sighting* b) { return start(a) < start(b); });
  return pieces;
}

// Where the detector has broken a line up, or lost part of it, the line may still be there whole.
void Matcher::join_pieces(Track& track) {
  for (int m = 0; m < std::min(2, count(motions_)); ++m) {
    const Point shift = motions_[m].shift;
    Pose pose = track.last.pose;
    pose.centre = pose.centre + shift;
    const std::vector<Sighting*> pieces = is_credible(motions_[m]) ? pieces_of(pose) : std::vector<Sighting*>();
    if (pieces.empty()) continue;
    Span along{-pose.length / 2, pose.length / 2};  // a piece may end in a new full stop
    for (const Sighting* piece : pieces) along.add(extent_along(piece->pose, pose));
    pose.centre = pose.centre + pose.direction * along.middle(), pose.length = along.size();
    Sighting whole(setting_, pose);
    const View &now = whole.view, &before = track.last.view;
    const bool passes_a_side = (now.cuts_off || before.cuts_off) && std::abs(shift.x) >= 1;
    if (passes_a_side || now.cuts_across || before.cuts_across) continue;  // other parts of it show
    std::optional<Ends> ends = track.resting + shift;
    if (!whole.shift || norm(*whole.shift - shift) > 0) {
      if (!(ends = Candidate(setting_.frame, whole).compare_both_ways(track, shift))) continue;
      whole.pose.centre = (ends->head + ends->tail) * 0.5f + Point{0.5f, 0.5f};
      whole.pose.length = norm(ends->tail - ends->head);
    }
    whole.is_redrawn = true;
    for (const Sighting* piece : pieces) whole.words.insert(whole.words.end(), piece->words.begin(), piece->words.end());
    claim(whole, track, ends);
    for (Sighting* piece : pieces) *piece = whole;
    return;
  }
}

bool Matcher::claim(Sighting& sighting, Track& track, const std::optional<Ends>& ends) {
  if (!ends) return false;
  sighting.id = track.id, sighting.is_still = track.rests_at(*ends);
  if (!sighting.is_still) track.resting = *ends;
  vote(sighting.pose.centre - track.last.pose.centre, sighting.pose);
  track.missed = 0;
  return true;
}

void Matcher::vote(Point shift, const Pose& pose) {
  const auto is_alike = [&](const Motion& motion) { return norm(motion.shift - shift) < reach(pose) / 2; };
  auto motion = std::find_if(motions_.begin(), motions_.end(), is_alike);
  if (motion == motions_.end()) {
    if (count(motions_) == kMaxMotions) motions_.erase(motions_.end() - (motions_.back().is_rest() ? 2 : 1));
    motion = motions_.insert(motions_.end(), {shift, 0});
  }
  ++motion->votes;
  for (; motion != motions_.begin() && motion->votes > motion[-1].votes; --motion) std::iter_swap(motion, motion - 1);
}

}  // namespace gtd::tracking

#include "tracking/recall.h"

namespace gtd::tracking {
namespace {

constexpr size_t kMostLooks = 512, kMostBytes = 8 << 20;
constexpr int kMostTries = 64;  // the cells of a table are all of one size, and are read as quickly

}  // namespace

Id Recall::first_id(const Frame& frame, const Track& track) {
  if (!track.snapshot.bytes()) return track.id;
  int tries = 0;
  for (auto look = looks_.begin(); look != looks_.end() && tries < kMostTries; ++look) {
    if (!look->second.has_size_of(track.snapshot)) continue;
    ++tries;
    if (!look->second.recurs_in(frame, track.snapshot, track.contrast / 2)) continue;
    looks_.splice(looks_.begin(), looks_, look);
    return look->first;
  }
  looks_.emplace_front(track.id, track.snapshot), bytes_ += track.snapshot.bytes();
  while (looks_.size() > kMostLooks || bytes_ > kMostBytes) bytes_ -= looks_.back().second.bytes(), looks_.pop_back();
  return track.id;
}

}  // namespace gtd::tracking

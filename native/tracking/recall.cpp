#include "tracking/recall.h"

namespace gtd::tracking {

Id Recall::first_id(const Frame& frame, const Track& track) {
  constexpr size_t kMostLooks = 512, kMostBytes = 8 << 20;
  if (!track.snapshot.bytes()) return track.id;
  const auto known = std::find_if(looks_.begin(), looks_.end(), [&](const auto& look) {
    return look.second.recurs_in(frame, track.snapshot, track.contrast / 2);
  });
  if (known != looks_.end()) return looks_.splice(looks_.begin(), looks_, known), known->first;
  looks_.emplace_front(track.id, track.snapshot), bytes_ += track.snapshot.bytes();
  while (looks_.size() > kMostLooks || bytes_ > kMostBytes) bytes_ -= looks_.back().second.bytes(), looks_.pop_back();
  return track.id;
}

}  // namespace gtd::tracking

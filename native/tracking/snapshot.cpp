#include "tracking/snapshot.h"

#include <cstdlib>
#include <cstring>

#include "changes/difference.h"

namespace gtd::tracking {
namespace {

using frames::distance;

constexpr float kJitter = 2;  // pixels, of a box

bool is_flat(const Frame& image, int x, int y, int within) {
  for (int i = 0; i < 9; ++i) {
    if (distance(image.at(x + i % 3 - 1, y + i / 3 - 1), image.at(x, y)) > within) return false;
  }
  return true;
}

// Ground, or a scroll bar, rule or caret: a letter ends within its box.
bool is_even_column(const Frame& image, int x) {
  int y = 1;
  while (y < image.height && !distance(image.at(x, y), image.at(x, 0))) ++y;
  return y == image.height;
}

}  // namespace

Snapshot::Snapshot(const Frame& frame, const Box& box) : box_(box) {
  const auto inside = [](float at, int size) { return std::clamp(static_cast<int>(at + 0.5f), 0, size); };
  const float room = box.y.size();  // where another word would begin
  left_ = inside(box.x.low - room, frame.width), width_ = inside(box.x.high + room, frame.width) - left_;
  top_ = inside(box.y.low, frame.height), height_ = inside(box.y.high, frame.height) - top_;
  pixels_.reserve(std::size_t{3} * width_ * height_);
  for (int y = top_; y < top_ + height_; ++y) pixels_.insert(pixels_.end(), frame.at(left_, y), frame.at(left_ + width_, y));
}

bool Snapshot::views(const Frame& frame, Span columns, Point shift, Frame& known, Frame& seen) const {
  if (pixels_.empty()) return false;
  const auto whole = [](float at) { return static_cast<int>(std::lround(at)); };
  const int first = std::max(whole(columns.low) - left_, 0), width = std::min(whole(columns.high) - left_, width_) - first;
  const int x = left_ + first + whole(shift.x), y = top_ + whole(shift.y);
  if (width < 1 || x < 0 || y < 0 || x + width > frame.width || y + height_ > frame.height) return false;
  known = {&pixels_[std::size_t{3} * first], height_, width, std::ptrdiff_t{3} * width_};
  seen = {frame.at(x, y), height_, width, frame.row_stride};
  return true;
}

bool Snapshot::is_repeated_in(const Frame& frame, Point shift, const Box& box) const {
  const Box own = box.moved(shift * -1);
  Span columns = box_.x;
  columns.add(own.x);
  // A box that grew may have grown around an accent.
  if (own.y.overlap(box_.y) < own.y.size() - 1.5f || columns.size() > box_.x.size() + box_.y.size()) return false;
  Frame known, seen;
  if (!views(frame, columns, shift, known, seen)) return false;
  for (int y = 0; y < height_; ++y) {
    if (std::memcmp(known.row(y), seen.row(y), known.row_bytes()) == 0) continue;
    for (int x = 0; x < known.width; ++x) {
      if (distance(known.at(x, y), seen.at(x, y)) && !(is_even_column(known, x) && is_even_column(seen, x))) return false;
    }
  }
  return true;
}

bool Snapshot::is_edited_in(const Frame& frame, Point shift, Span view, int contrast) const {
  const float top = static_cast<float>(top_) + shift.y;
  if (top + 1 < view.low || top + static_cast<float>(height_ - 1) > view.high) return false;
  Frame known, seen;
  if (!views(frame, box_.x.shrunk(-1), shift, known, seen)) return false;
  const int first = 1, last = known.width - 1;
  const int faint = contrast / 8, clear = std::max(contrast / 6, 3);
  std::vector<bool> differs(known.width, false);
  int strokes = 0, stains = 0;
  for (int y = 1; y < height_ - 1 && first < last; ++y) {
    if (std::memcmp(known.at(first, y), seen.at(first, y), std::size_t{3} * (last - first)) == 0) continue;
    for (int x = first; x < last; ++x) {
      const int change = distance(known.at(x, y), seen.at(x, y));
      if (change == 0) continue;
      differs[x] = true, strokes += change > clear;
      // Noise and codecs also touch the plain ground, which drawing a letter does not.
      if (change <= clear && is_flat(known, x, y, faint) && is_flat(seen, x, y, faint) && ++stains > 2) return false;
    }
  }
  // A move by part of a pixel leaves no upright edge as it was.
  int kept_edges = 0;
  for (int x = first; strokes && x + 1 < last; ++x) {
    const auto is_edge = [&](int y) { return distance(known.at(x, y), known.at(x + 1, y)) > clear; };
    kept_edges += !differs[x] && !differs[x + 1] && is_edge(height_ / 2) && !is_edge(0);  // not of a table's rule
  }
  return kept_edges >= 2;
}

bool Snapshot::has_size_of(const Snapshot& other) const {
  return std::abs(other.box_.x.size() - box_.x.size()) <= kJitter && std::abs(other.box_.y.size() - box_.y.size()) <= kJitter;
}

bool Snapshot::recurs_in(const Frame& frame, const Snapshot& newer, int contrast) const {
  const Box& box = newer.box_;
  Point shift{std::round(box.x.middle() - box_.x.middle()), std::round(box.y.middle() - box_.y.middle())};
  if (norm(shift) <= kJitter) shift = {0, 0};
  Frame known, seen;
  if (!views(frame, box_.x.shrunk(-kJitter), shift, known, seen)) return false;
  // Most others are refused by their middle row.
  const uint8_t *one = known.row(height_ / 2), *other = seen.row(height_ / 2);
  uint8_t peak = 0;
  for (size_t i = 0; i < known.row_bytes(); ++i) peak = frames::higher(peak, distance(one[i], other[i]));
  if (peak > changes::sample_tolerance(0)) return false;
  const changes::Grid grid(known.width, known.height);
  for (int i = 0; i < grid.size(); ++i) {
    const Frame piece = part(known, grid.pixels(i));
    if (changes::difference(part(seen, grid.pixels(i)), piece).is_change(piece, 0)) return false;
  }
  return !is_edited_in(frame, shift, {-kInfinity, kInfinity}, contrast);
}

Overlay Snapshot::as_overlay_in(const Frame& frame, const Box& box) const {
  const float height = box_.y.size();
  // The box may have grown over some of the picture, but not over another line.
  const bool in_place = box.x.overlap(box_.x) >= box_.x.size() - height && box.y.overlap(box_.y) >= height / 2 && box.y.size() <= 2 * height;
  Span columns = box_.x;
  columns.add(box.x);
  Frame known, seen;
  // A box often leaves out a full stop.
  return in_place && views(frame, columns.shrunk(-2 - height / 5), {0, 0}, known, seen) ? compare_overlays(known, seen) : Overlay::kUnknown;
}

}  // namespace gtd::tracking

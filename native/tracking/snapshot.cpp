#include "tracking/snapshot.h"

#include <cstdlib>
#include <cstring>

namespace gtd::tracking {
namespace {

constexpr float kSideRoom = 8;  // pixels before and after the line, for a box that jitters

int distance(const std::uint8_t* a, const std::uint8_t* b) {
  return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

bool is_flat(const Frame& image, int x, int y, int within) {
  for (int i = 0; i < 9; ++i) {
    if (distance(image.at(x + i % 3 - 1, y + i / 3 - 1), image.at(x, y)) > within) return false;
  }
  return true;
}

}  // namespace

Snapshot::Snapshot(const Frame& frame, const Box& box) {
  const auto inside = [](float at, int size) { return std::clamp(static_cast<int>(at + 0.5f), 0, size); };
  left_ = inside(box.x.low - kSideRoom, frame.width), width_ = inside(box.x.high + kSideRoom, frame.width) - left_;
  top_ = inside(box.y.low, frame.height), height_ = inside(box.y.high, frame.height) - top_;
  pixels_.reserve(std::size_t{3} * width_ * height_);
  for (int y = top_; y < top_ + height_; ++y) pixels_.insert(pixels_.end(), frame.at(left_, y), frame.at(left_ + width_, y));
}

bool Snapshot::views(const Frame& frame, int dx, int dy, Frame& known, Frame& seen) const {
  const int x = left_ + dx, y = top_ + dy;
  if (pixels_.empty() || x < 0 || y < 0 || x + width_ > frame.width || y + height_ > frame.height) return false;
  known = {pixels_.data(), height_, width_, std::ptrdiff_t{3} * width_};
  seen = {frame.at(x, y), height_, width_, frame.row_stride};
  return true;
}

bool Snapshot::is_edited_in(const Frame& frame, Point shift, int contrast) const {
  Frame known, seen;
  if (!views(frame, static_cast<int>(std::lround(shift.x)), static_cast<int>(std::lround(shift.y)), known, seen)) return false;
  const int first = left_ > 0 ? static_cast<int>(kSideRoom) : 1, last = width_ - static_cast<int>(kSideRoom);
  const int faint = contrast / 8, clear = std::max(contrast / 6, 3);
  std::vector<bool> differs(width_, false);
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

bool Snapshot::floats_in(const Frame& frame, const Box& box) const {
  // Distances from the ink's colour: of ink, of what is surely none, and of a dark outline.
  constexpr int kInk = 30, kNoInk = 100, kOutline = 200, kMoved = 12, kBared = 40;
  Frame known, seen;
  if (!views(frame, 0, 0, known, seen) || std::abs(box.y.middle() - static_cast<float>(top_ + height_ / 2)) > 4) return false;
  if (box.x.low < static_cast<float>(left_) || box.x.high > static_cast<float>(left_ + width_)) return false;
  const std::uint8_t* ink = known.pixels;
  for (const std::uint8_t* pixel = ink; pixel != known.pixels + pixels_.size(); pixel += 3) {
    if (pixel[0] + 2 * pixel[1] + pixel[2] > ink[0] + 2 * ink[1] + ink[2]) ink = pixel;
  }
  // The nearer and the farther of each pixel's two distances.
  const int all = width_ * height_;
  std::vector<int> near(all), far(all);
  int moved = 0;
  for (int y = 0, i = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x, ++i) {
      const int before = distance(known.at(x, y), ink), now = distance(seen.at(x, y), ink);
      near[i] = std::min(before, now), far[i] = std::max(before, now);
      moved += distance(known.at(x, y), seen.at(x, y)) > kMoved;
    }
  }
  const auto any_within = [&](int i, int reach, auto test) {
    for (int k = 1; k <= reach; ++k) {
      for (const int j : {i - k, i + k, i - k * width_, i + k * width_}) {
        if (j >= 0 && j < all && test(j)) return true;
      }
    }
    return false;
  };
  // Inside an outline that has stayed, ink cannot be a bright part of the picture.
  const auto is_stroke = [&](int i) {
    return far[i] <= 2 * kInk && any_within(i, 2 + height_ / 16, [&](int j) { return near[j] > kOutline; });
  };
  int inked = 0, ground = 0, flipped = 0, strokes = 0, bare = 0, torn = 0;
  for (int i = 0; i < all; ++i) {
    ground += near[i] > kNoInk;
    if (near[i] > kInk) continue;
    ++inked, flipped += far[i] > kNoInk, strokes += is_stroke(i);
    // Where a stroke meets the moving picture, it has no outline.
    bare += is_stroke(i) && any_within(i, 1, [&](int j) { return far[j] - near[j] > kBared; });
    torn += far[i] > kOutline && any_within(i, 1, is_stroke);
  }
  const int spared = height_ * height_ / 200;  // specks of the codec; less than a full stop
  const bool on_dark = 25 * inked > all && 2 * ground > all && flipped <= spared;
  const bool outlined = 20 * strokes > all && 64 * bare < strokes && torn == 0;
  return 10 * moved > all && (on_dark || outlined);
}

}  // namespace gtd::tracking

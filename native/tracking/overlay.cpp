// A stroke is a thin ridge of brightness. Those that both looks have tell the ink's colour and how
// dark its flanks are. The text has changed if one look has more of that kind where the other has no ink.
#include "tracking/overlay.h"

#include <cstdlib>

namespace gtd::tracking {
namespace {

// In gray levels: how far a stroke rises above what is no ink, and what a codec does to ink.
constexpr int kRidge = 60, kInkNoise = 24;
constexpr int kOtherColour = 60;  // codecs keep colour at half size, so it bleeds
constexpr int kMoved = 8;

using Plane = std::vector<uint8_t>;
using frames::higher;
using frames::lower;

Plane brightness(const Frame& image) {
  Plane plane(static_cast<size_t>(image.width) * image.height);
  uint8_t* out = plane.data();
  for (int y = 0; y < image.height; ++y) {
    const uint8_t* pixel = image.row(y);
    for (int x = 0; x < image.width; ++x, pixel += 3) *out++ = static_cast<uint8_t>((29 * pixel[0] + 150 * pixel[1] + 77 * pixel[2]) >> 8);
  }
  return plane;
}

// How dark it gets on both sides of each pixel, across or down, whichever is darker.
Plane flanks(const Plane& plane, int width, int reach) {
  const int size = count(plane);
  Plane darkest(size, 255);
  for (const int stride : {1, width}) {
    Plane sides[2] = {plane, plane};
    const uint8_t* in = plane.data();
    uint8_t *before = sides[0].data(), *after = sides[1].data(), *out = darkest.data();
    for (int by = stride; by <= reach * stride; by += stride) {
      for (int i = by; i < size; ++i) before[i] = lower(before[i], in[i - by]);
      for (int i = by; i < size; ++i) after[i - by] = lower(after[i - by], in[i]);
    }
    for (int i = 0; i < size; ++i) out[i] = lower(out[i], higher(before[i], after[i]));
  }
  return darkest;
}

struct Look {
  Look(const Frame& pixels, int reach) : image(pixels), gray(brightness(pixels)), flank(flanks(gray, pixels.width, reach)) {}

  const uint8_t* pixel(int i) const { return image.at(i % image.width, i / image.width); }
  bool is_ridge(int i) const { return gray[i] - flank[i] > kRidge; }

  const Frame& image;
  Plane gray, flank;
};

struct Ink {
  int gray, flank;
  std::array<uint8_t, 3> colour;

  bool is_at(const Look& look, int i) const {
    return std::abs(look.gray[i] - gray) <= kInkNoise && look.flank[i] <= flank &&
           frames::distance(look.pixel(i), colour.data()) < kOtherColour;
  }
};

Ink ink_of(const Look& look, std::vector<int> strokes) {
  const auto quantile_of = [&](float share, auto value) {
    std::vector<float> values;
    for (size_t k = 0; k < strokes.size(); k += 1 + strokes.size() / 256) values.push_back(value(strokes[k]));
    return static_cast<uint8_t>(quantile(values, share));
  };
  Ink ink{quantile_of(0.7f, [&](int i) { return look.gray[i]; }), 0, {}};
  strokes.erase(std::remove_if(strokes.begin(), strokes.end(), [&](int i) { return look.gray[i] < ink.gray - kInkNoise; }), strokes.end());
  const int flank = quantile_of(0.5f, [&](int i) { return look.flank[i]; });
  ink.flank = std::min(flank + (ink.gray - flank) / 7, ink.gray - kRidge);
  for (int c = 0; c < 3; ++c) ink.colour[c] = quantile_of(0.5f, [&](int i) { return look.pixel(i)[c]; });
  return ink;
}

// The most of these pixels that lie within `reach` of one of them. They are in raster order.
int densest(const std::vector<int>& pixels, int width, int reach) {
  int most = 0;
  for (const int centre : pixels) {
    int near = 0;
    for (int y = -reach; y <= reach; ++y) {
      const auto from = [&](int x) { return std::lower_bound(pixels.begin(), pixels.end(), centre + y * width + x); };
      near += static_cast<int>(from(reach + 1) - from(-reach));
    }
    most = std::max(most, near);
  }
  return most;
}

}  // namespace

bool is_same_overlay(const Frame& known, const Frame& seen) {
  const int width = known.width, height = known.height, all = width * height, reach = 2 + height / 10;
  // On a screen, most lines that were edited are refused here.
  int differing = 0;
  for (int x = 0; x < width; ++x) {
    for (const int y : {0, height / 2, height - 1}) differing += frames::distance(known.at(x, y), seen.at(x, y)) > 0;
  }
  if (differing < width / 2) return false;
  const Look before(known, reach), now(seen, reach);
  std::vector<int> strokes;
  for (int i = 0; i < all; ++i) {
    if (before.is_ridge(i) && now.is_ridge(i) && std::abs(before.gray[i] - now.gray[i]) <= kInkNoise) strokes.push_back(i);
  }
  if (30 * count(strokes) < all) return false;
  const Ink ink = ink_of(before, std::move(strokes));

  Plane brighter(all);
  std::vector<int> flipped;
  int moved = 0, paper = 0;
  for (int i = 0; i < all; ++i) {
    const int low = lower(before.gray[i], now.gray[i]), high = brighter[i] = higher(before.gray[i], now.gray[i]);
    moved += high - low > kMoved && high < ink.gray - kInkNoise;
    paper += low >= ink.gray - kInkNoise && high - low <= kInkNoise && !before.is_ridge(i);
    if (low >= ink.gray - kRidge || !(ink.is_at(before, i) || ink.is_at(now, i))) continue;
    if (i % width >= reach && i % width < width - reach) flipped.push_back(i);  // at the sides, flanks wrap around
  }
  // The gaps in dark print are ridges too, and noise passes for motion. But its paper lies all around.
  if (30 * moved < all || 4 * paper > all) return false;

  // Between two outlines that have stayed, a bright part of the picture looks like a stroke too.
  const Plane lasting = flanks(brighter, width, reach);
  const auto is_gap = [&](int i) { return lasting[i] <= ink.flank && lower(before.gray[i], now.gray[i]) > lasting[i] + kRidge / 2; };
  flipped.erase(std::remove_if(flipped.begin(), flipped.end(), is_gap), flipped.end());
  const int full_stop = 2 + height * height / 400;  // pixels, and fewer than it has
  return count(flipped) < width && densest(flipped, width, reach) < full_stop;
}

}  // namespace gtd::tracking

// A stroke is a thin ridge of brightness. Those that both looks have tell the ink's colour, and how far
// their flanks are from it. The text has changed if one look has more of that kind where the other has no ink.
#include "tracking/overlay.h"

#include <numeric>

#include "frames/histogram.h"

namespace gtd::tracking {
namespace {

// In gray levels: how far a stroke rises above what is no ink, and what a codec does to ink.
constexpr int kRidge = 56, kInkNoise = 28;
constexpr int kStark = 140, kMoved = 8, kBleeding = 8;

using Plane = std::vector<uint8_t>;
using frames::distance;
using frames::higher;
using frames::lower;

// Brightness, and how much bluer and redder than that each pixel is.
struct Colours {
  explicit Colours(const Frame& image) : gray(static_cast<size_t>(image.width) * image.height), blue(gray.size()), red(gray.size()) {
    static const auto project = frames::row_kernels().project;
    std::vector<int16_t> tones(image.width);
    const auto fill = [&](Plane& plane, std::array<int, 3> weights, int offset) {
      for (int y = 0; y < image.height; ++y) {
        project(image.row(y), tones.size(), weights.data(), tones.data());
        std::transform(tones.begin(), tones.end(), &plane[y * tones.size()], [=](int16_t tone) { return static_cast<uint8_t>((tone >> 7) + offset); });
      }
    };
    // Codecs keep colour at half size, so it bleeds, and counts for less.
    fill(gray, {15, 75, 38}, 0), fill(blue, {39, -26, -13}, 128), fill(red, {-6, -33, 39}, 128);
  }

  // 255 for that very colour.
  Plane likeness(uint8_t to_gray, uint8_t to_blue, uint8_t to_red) const {
    Plane plane(gray.size());
    const uint8_t *g = gray.data(), *b = blue.data(), *r = red.data();
    uint8_t* out = plane.data();
    for (int i = 0, size = count(plane); i < size; ++i) {
      const int hue = std::max(distance(b[i], to_blue) + distance(r[i], to_red) - kBleeding, 0);
      out[i] = static_cast<uint8_t>(std::max(255 - distance(g[i], to_gray) - hue, 0));
    }
    return plane;
  }

  Plane gray, blue, red;
};

// On a screen most samples equal their neighbour to the last bit, as they do in no picture. And
// the gaps in dark print are ridges too, but most of it is about as bright as its brightest.
bool may_be_subtitle(const Frame& look) {
  const int bytes = static_cast<int>(look.row_bytes()) - frames::kChannels;
  int64_t even = 0, sum = 0, all = 0;
  uint8_t darkest = 255, brightest = 0;
  for (int y = 0; y < look.height; y += 3, all += bytes) {
    const uint8_t* row = look.row(y);
    int row_even = 0, row_sum = 0;
    for (int i = 0; i < bytes; ++i) {
      row_even += row[i] == row[i + frames::kChannels], row_sum += row[i];
      darkest = lower(darkest, row[i]), brightest = higher(brightest, row[i]);
    }
    even += row_even, sum += row_sum;
  }
  return 2 * even <= all && 5 * sum < (darkest + 4 * brightest) * all;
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

uint8_t quantile_at(const Plane& plane, const std::vector<int>& pixels, float share) {
  frames::Histogram values;
  for (size_t k = 0; k < pixels.size(); k += 1 + pixels.size() / 256) values.add(plane[pixels[k]]);
  return values.quantile(share);
}

// The bright cores of the strokes that both looks have, or none if those are few.
std::vector<int> common_strokes(const Plane& before, const Plane& now, int width, int reach) {
  Plane darker(before.size());
  std::transform(before.begin(), before.end(), now.begin(), darker.begin(), [](uint8_t a, uint8_t b) { return lower(a, b); });
  const Plane flank = flanks(darker, width, reach);
  std::vector<int> strokes;
  for (int i = 0; i < count(darker); ++i) {
    if (darker[i] - flank[i] > kRidge / 2 && distance(before[i], now[i]) <= kInkNoise / 2) strokes.push_back(i);
  }
  if (40 * count(strokes) < count(darker)) return {};
  const int dimmest = quantile_at(before, strokes, 0.7f) - kInkNoise / 2;
  strokes.erase(std::remove_if(strokes.begin(), strokes.end(), [&](int i) { return before[i] < dimmest; }), strokes.end());
  return strokes;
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

// Whether the stark changes are enough for a stroke, and lie mostly on one character.
bool has_lone_change(const Plane& before, const Plane& now, int width, int height) {
  std::vector<int> stark(width + 1, 0);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) stark[x + 1] += distance(before[y * width + x], now[y * width + x]) >= 2 * kRidge;
  }
  std::partial_sum(stark.begin(), stark.end(), stark.begin());
  int most = 0;
  for (int x = height; x <= width; ++x) most = std::max(most, stark[x] - stark[x - height]);
  return 2 * most >= height && 4 * most >= 3 * stark.back() && width >= 3 * height;
}

Overlay compare_strokes(const Colours& first, const Colours& second, int width, int height) {
  const int all = width * height, reach = 2 + height / 10;
  const std::vector<int> strokes = common_strokes(first.gray, second.gray, width, reach);
  if (strokes.empty()) return Overlay::kUnknown;
  const auto of_ink = [&](const Plane& plane) { return quantile_at(plane, strokes, 0.5f); };
  const uint8_t gray = of_ink(first.gray), blue = of_ink(first.blue), red = of_ink(first.red), kInk = 255 - kInkNoise;
  const Plane before = first.likeness(gray, blue, red), now = second.likeness(gray, blue, red);
  const Plane flank_before = flanks(before, width, reach), flank_now = flanks(now, width, reach);
  const int usual = of_ink(flank_before);
  std::vector<int> rim(width);
  std::iota(rim.begin(), rim.end(), 0);
  // An outline flanks all strokes alike. Without one the picture does, and that varies.
  const bool is_outlined = quantile_at(before, rim, 0.5f) > usual + kInkNoise;
  const int flank = std::min(usual + (255 - usual) * (is_outlined ? 1 : 3) / 10, 255 - kRidge);

  Plane either(all);
  int moved = 0, paper = 0;
  for (int i = 0; i < all; ++i) {
    const uint8_t low = lower(before[i], now[i]), high = either[i] = higher(before[i], now[i]);
    moved += distance(first.gray[i], second.gray[i]) > kMoved && high < kInk;
    paper += low >= kInk && flank_before[i] > 255 - kRidge;
  }
  // The gaps in dark print are ridges too, and noise passes for motion. But its paper lies all around.
  if (4 * paper > all) return Overlay::kUnknown;

  const Plane lasting = flanks(either, width, reach);
  std::vector<int> flipped;
  int wavering = 0;
  for (int i = 0; i < all; ++i) {
    const int low = lower(before[i], now[i]), fall = either[i] - low;
    if (either[i] < kInk || fall < kRidge / 2 || (before[i] > now[i] ? flank_before : flank_now)[i] > flank) continue;
    // Between two outlines that have stayed, a part of the picture in the ink's colour looks like a stroke too.
    if (lasting[i] <= flank && low > lasting[i] + kRidge / 2) continue;
    if (i % width < reach || i % width >= width - reach) continue;  // at the sides, flanks wrap around
    wavering += fall < kRidge;
    if (fall >= kRidge) flipped.push_back(i);
    if (fall >= kStark) flipped.push_back(i);  // a codec leaves a small full stop only a pixel or two of ink
  }
  if (count(flipped) >= width) return Overlay::kUnknown;
  const int full_stop = 1 + height * height / 500;  // pixels, and fewer than it has
  if (densest(flipped, width, reach) <= full_stop) return 30 * moved < all ? Overlay::kUnknown : Overlay::kSame;
  // A sign that has moved by part of a pixel wavers along all of its strokes.
  return 20 * wavering < count(strokes) ? Overlay::kEdited : Overlay::kUnknown;
}

}  // namespace

Overlay compare_overlays(const Frame& known, const Frame& seen) {
  if (!may_be_subtitle(known) && !may_be_subtitle(seen)) return Overlay::kUnknown;
  const Colours first(known), second(seen);
  const Overlay verdict = compare_strokes(first, second, known.width, known.height);
  // Letters in the picture's own colour have no strokes, but their outlines show an edit.
  const bool is_redrawn = verdict == Overlay::kUnknown && has_lone_change(first.gray, second.gray, known.width, known.height);
  return is_redrawn ? Overlay::kEdited : verdict;
}

}  // namespace gtd::tracking

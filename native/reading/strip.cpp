#include "reading/strip.h"

#include <array>

#include "frames/rows.h"

namespace gtd::reading {
namespace {

using frames::kChannels;

// In text heights, and at least in pixels: a box can be off by that much.
constexpr Margins kMargins{0.15f, 0.06f}, kLeastMargins{2, 1};
constexpr float kMostZoom = 5, kWidest = 1 << 22;
constexpr float kContrast = 36;      // levels for one standard deviation
constexpr float kLeastDeviation = 3;  // so that a blank ground stays blank
constexpr double kHueWeight = 0.3;   // against lightness: moiré changes the hue more than ink does
constexpr int kRimRows = 2;
constexpr float kRimWeight = 0.5f;

// The colour direction in which the strip changes most from pixel to pixel. Strokes decide it,
// where large patches of ground would not, and text that differs only in hue stays visible.
std::array<int, kChannels> ink_axis(const Canvas& strip) {
  std::int64_t sums[kChannels][kChannels] = {};
  for (int y = 6; y < strip.height - 4; y += 5) {
    const std::uint8_t* pixel = strip.row(y);
    for (int x = 0; x + 2 < strip.width; x += 2, pixel += 2 * kChannels)
      for (int a = 0; a < kChannels; ++a)
        for (int b = 0; b < kChannels; ++b)
          sums[a][b] += (pixel[2 * kChannels + a] - pixel[a]) * (pixel[2 * kChannels + b] - pixel[b]);
  }
  std::array<double, kChannels> axis{0.3, 0.8, 0.5};
  for (int round = 0; round < 6; ++round) {
    std::array<double, kChannels> next = axis;  // what is left of a flat strip
    for (int a = 0; a < kChannels; ++a)
      for (int b = 0; b < kChannels; ++b) next[a] += double(sums[a][b]) * axis[b];
    const double grey = (next[0] + next[1] + next[2]) / kChannels;
    for (double& part : next) part = grey + kHueWeight * (part - grey);
    const double size = std::abs(next[0]) + std::abs(next[1]) + std::abs(next[2]);
    for (int a = 0; a < kChannels; ++a) axis[a] = next[a] / size;
  }
  return {int(axis[0] * 127), int(axis[1] * 127), int(axis[2] * 127)};
}

// Ink is the few pixels that stand out, which gives the tones their skew. Each stretch has its own mean, so glare
// counts for little. In heavy type the rim tells more, but it may hold a rule or the next line.
bool has_light_ground(const std::vector<std::int16_t>& tones, int width, float rim_over_mean) {
  constexpr int kStretch = 24, kRowStep = 4, kColumnStep = 3;
  float squares = 1, cubes = 0;
  for (int left = 0; left < width; left += kStretch) {
    const int right = std::min(left + kStretch, width);
    const auto for_each_tone = [&](auto visit) {
      for (int y = 1; y < kStripHeight; y += kRowStep)
        for (int x = left; x < right; x += kColumnStep) visit(float(tones[std::size_t(y) * width + x]));
    };
    float sum = 0, samples = 0;
    for_each_tone([&](float tone) { sum += tone, ++samples; });
    for_each_tone([&, mean = sum / samples](float tone) {
      const float square = (tone - mean) * (tone - mean);
      squares += square, cubes += square * (tone - mean);
    });
  }
  return kRimWeight * rim_over_mean >= cubes / squares;
}

}  // namespace

Strip::Strip(Track track, View view) : track_(std::move(track)) {
  const float thickness = track_.thickness();
  margins_ = {std::max(kMargins.along * thickness, kLeastMargins.along),
              std::max(kMargins.across * thickness, kLeastMargins.across) + view.looseness * thickness};
  const float zoom = std::min(kStripHeight / (thickness + 2 * margins_.across), kMostZoom);
  width_ = int(std::clamp((track_.length() + 2 * margins_.along) * zoom * view.stretch + 0.5f, 8.f, kWidest));
  if (const int over = width_ % kStripHeight; over < width_ && float(over) <= view.narrowing * float(width_)) width_ -= over;
}

float Strip::station(float x) const {
  return x / float(width_) * (track_.length() + 2 * margins_.along) - margins_.along;
}

void Strip::draw(const Image& image, const Canvas& canvas) const {
  straighten(image, track_, margins_, canvas);
  const std::array<int, kChannels> axis = ink_axis(canvas);
  const frames::RowKernels& rows = frames::row_kernels();
  const std::size_t width = width_;
  std::vector<std::int16_t> tones(kStripHeight * width);
  double sum = 0, squares = 0, rim = 0;
  for (int y = 0; y < kStripHeight; ++y) {
    const frames::ToneSums row = rows.project(canvas.row(y), width, axis.data(), &tones[y * width]);
    sum += double(row.tones);
    squares += double(row.squares);
    if (y < kRimRows || y >= kStripHeight - kRimRows) rim += double(row.tones);
  }
  const double mean = sum / double(tones.size());
  const double variance = std::max(squares / double(tones.size()) - mean * mean, 0.0);
  const double deviation = std::max(std::sqrt(variance), 127.0 * kLeastDeviation);
  const bool light_ground = has_light_ground(tones, width_, float(rim / (2 * kRimRows * width_) - mean));
  const int gain = int((light_ground ? kContrast : -kContrast) * 65536 / deviation);
  const int shift = (kNeutral << 16) + (1 << 15) - int(mean) * gain;
  for (int y = 0; y < kStripHeight; ++y) rows.spread(&tones[y * width], width, gain, shift, canvas.row(y));
}

}  // namespace gtd::reading

#include <algorithm>
#include <vector>

#include "frames/frames.h"

namespace gtd::frames {
namespace {

constexpr int kRows = 12, kColumns = 32;  // of samples
constexpr float kNear = 0.2f;             // of the range of tones
constexpr float kPlainRim = 0.75f;        // the share of it that is near its median
constexpr float kLeastGround = 0.25f;     // of the samples
constexpr float kLightPreference = 1.6f;  // heavy type covers over half of its box, and is mostly dark
constexpr int kSameColour = 32;           // levels
constexpr float kMostOthers = 0.4f;       // of the samples
constexpr int kBlendedHeight = 20;        // in print up to this, most pixels mix ink and paper

using Colours = std::vector<Colour>;

struct Samples {
  Colours all, rim;

  explicit Samples(const Image& image) {
    const auto place = [](std::int64_t sample, int samples, int side) { return int(sample * (side - 1) / (samples - 1)); };
    for (int y = 0; y < kRows; ++y)
      for (int x = 0; x < kColumns; ++x) {
        const uint8_t* pixel = image.at(place(x, kColumns, image.width), place(y, kRows, image.height));
        all.push_back({pixel[0], pixel[1], pixel[2]});
        if (x % (kColumns - 1) == 0 || y % (kRows - 1) == 0) rim.push_back(all.back());
      }
  }
};

int tone(Colour colour) { return colour[0] + 2 * colour[1] + colour[2]; }

// From 0 for the darkest to 1 for the lightest.
Colour ranked(Colours& colours, float rank) {
  const auto at = colours.begin() + std::ptrdiff_t(rank * float(colours.size() - 1));
  std::nth_element(colours.begin(), at, colours.end(), [](Colour a, Colour b) { return tone(a) < tone(b); });
  return *at;
}

Colour ground_in(Samples& samples) {
  const Colour darkest = ranked(samples.all, 0), lightest = ranked(samples.all, 1), usual = ranked(samples.rim, 0.5f);
  const float reach = kNear * float(tone(lightest) - tone(darkest));
  const auto share_near = [&](const Colours& colours, Colour to) {
    const auto is_near = [&](Colour colour) { return float(std::abs(tone(colour) - tone(to))) <= reach; };
    return float(std::count_if(colours.begin(), colours.end(), is_near)) / float(colours.size());
  };
  const float plain = share_near(samples.rim, usual);
  if (plain == 1 || (plain >= kPlainRim && share_near(samples.all, usual) >= kLeastGround)) return usual;
  const float dark = share_near(samples.all, darkest), light = share_near(samples.all, lightest);
  if (dark + light < kLeastGround) return usual;
  return ranked(samples.all, kLightPreference * light >= dark ? 1 - light / 2 : dark / 2);
}

void remove_alike(Colours& colours, Colour colour) {
  const auto alike = [&](Colour other) { return distance(other.data(), colour.data()) <= kSameColour; };
  colours.erase(std::remove_if(colours.begin(), colours.end(), alike), colours.end());
}

}  // namespace

Colour ground_of(const Image& image) {
  Samples samples(image);
  return ground_in(samples);
}

std::optional<Colour> paper_of(const Image& image) {
  Samples samples(image);
  const Colour paper = ground_in(samples);
  if (std::min(image.height, image.width) <= kBlendedHeight) return paper;
  Colours& others = samples.all;
  remove_alike(others, paper);
  if (!others.empty()) remove_alike(others, ranked(others, 0.5f));
  if (float(others.size()) > kMostOthers * kRows * kColumns) return std::nullopt;
  return paper;
}

}  // namespace gtd::frames

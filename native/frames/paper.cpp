#include <algorithm>
#include <vector>

#include "frames/frames.h"

namespace gtd::frames {
namespace {

constexpr int kSamples = 12;         // along each side
constexpr int kSameColour = 32;      // levels
constexpr float kMostOthers = 0.4f;  // of the samples

Colour median_of(std::vector<Colour> colours) {
  Colour median;
  const auto middle = colours.begin() + colours.size() / 2;
  for (int c = 0; c < kChannels; ++c) {
    std::nth_element(colours.begin(), middle, colours.end(), [c](Colour a, Colour b) { return a[c] < b[c]; });
    median[c] = (*middle)[c];
  }
  return median;
}

void remove_alike(std::vector<Colour>& colours, Colour colour) {
  const auto alike = [&](Colour other) { return distance(other.data(), colour.data()) <= kSameColour; };
  colours.erase(std::remove_if(colours.begin(), colours.end(), alike), colours.end());
}

}  // namespace

std::optional<Colour> paper_of(const Image& image) {
  constexpr int kLast = kSamples - 1;
  const auto place = [](std::int64_t sample, int side) { return int(sample * (side - 1) / kLast); };
  std::vector<Colour> edge, others;
  for (int y = 0; y < kSamples; ++y)
    for (int x = 0; x < kSamples; ++x) {
      const uint8_t* pixel = image.at(place(x, image.width), place(y, image.height));
      others.push_back({pixel[0], pixel[1], pixel[2]});
      if (x % kLast == 0 || y % kLast == 0) edge.push_back(others.back());
    }
  const Colour paper = median_of(edge);
  remove_alike(others, paper);
  if (!others.empty()) remove_alike(others, median_of(others));
  if (float(others.size()) > kMostOthers * kSamples * kSamples) return std::nullopt;
  return paper;
}

}  // namespace gtd::frames

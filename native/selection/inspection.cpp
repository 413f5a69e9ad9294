#include <cstring>
#include <unordered_map>

#include "selection/selection.h"

namespace gtd::selection {
namespace {

// Other pixels give other scores and sizes. So a line that has these to the last bit was only carried along.
std::size_t fingerprint_of(const Shapes& words) {
  std::size_t hash = 0;
  const auto mix = [&](std::size_t value) { hash = hash * 1000003 ^ value; };
  for (int i = 0; i < words.size; ++i) {
    std::uint32_t score;
    std::memcpy(&score, words.scores + i, sizeof(score));
    const Point diagonal = words.quad(i)[2] - words.quad(i)[0];
    mix(score), mix(static_cast<std::size_t>(8 * std::abs(diagonal.x))), mix(static_cast<std::size_t>(8 * std::abs(diagonal.y)));
  }
  return hash;
}

float range_along(const Bar& line, const Pixels& pixels) {
  Span tones;
  const int samples = int(std::clamp(line.length, 1.f, 48.f));
  for (int i = 0; i < samples; ++i) {
    const float seen = pixels.at(line.centre + line.direction * float(i - samples / 2));
    tones.add({seen, seen});
  }
  return tones.size();
}

}  // namespace

Inspections inspect(const Text& text, const Pixels& pixels, const Rules& rules, const Inspections& earlier) {
  std::unordered_map<std::size_t, const Inspection*> known(earlier.lines.size());
  for (const Inspection& line : earlier.lines) known.emplace(line.fingerprint, &line);
  const Shapes lines = text.lines.view();
  Inspections inspections;
  for (int i = 0; i < lines.size; ++i) {
    const Shapes words = text.words_of(i);
    const std::size_t fingerprint = fingerprint_of(words);
    if (const auto same = known.find(fingerprint); same != known.end() && count(same->second->unspaced) == words.size) {
      inspections.lines.push_back(*same->second);
    } else {
      const float range = range_along(Bar(lines.quad(i)), pixels);
      inspections.lines.push_back({fingerprint, range, unspaced_words(lines[i], words, range, pixels, rules), std::nullopt});
    }
  }
  return inspections;
}

}  // namespace gtd::selection

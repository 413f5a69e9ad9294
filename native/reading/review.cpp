#include "reading/review.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace gtd::reading {
namespace {

constexpr float kSureCut = 0.95f;    // the chance of a space, or of two wide characters, at which a line parts
constexpr float kMostOpen = 0.4f;    // the chance at which another look is likeliest to mend a phrase
constexpr float kBesideWide = 0.8f;  // text heights that are always shown beyond a cut where no space is
// One wide character can give two peaks. Alike ones within so many text heights keep this share of their chance.
constexpr float kCrowded = 0.62f, kCrowdedShare = 0.5f;
constexpr float kNearlyOne = 0.99999f, kNearlyZero = 1e-9f;
constexpr std::uint32_t kFirstWide = 0x2e80;

bool is_sure_space(const Glyph& glyph) { return glyph.is_space() && glyph.chance > kSureCut; }
bool is_wide(const Glyph& glyph) { return glyph.code >= kFirstWide && !glyph.is_unreadable(); }
bool is_sure_and_wide(const Glyph& glyph) { return is_wide(glyph) && glyph.chance > kSureCut; }

// Zero for what is no text, which then wins no vote.
float chance_of(const Glyphs& glyphs) {
  float chance = !glyphs.empty();
  for (const Glyph& glyph : glyphs) chance *= glyph.code < ' ' ? 0 : glyph.chance;
  return chance > 0 ? chance : 0;
}

bool say_the_same(const Glyphs& one, const Glyphs& other) {
  return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                    [](const Glyph& a, const Glyph& b) { return a.code == b.code; });
}

}  // namespace

Review::Review(std::vector<Track> tracks, Glyphs first, const bool* wanted, float weight, Budget budget)
    : tracks_(std::move(tracks)), first_(std::move(first)), funds_(0) {
  for (const Track& track : tracks_) funds_ += budget.share * track.length() / track.thickness();
  funds_ = std::max(funds_, budget.allowance);
  const Glyph* before = nullptr;
  for (Glyph& glyph : first_) {
    if (glyph.line < 0 || glyph.line >= count(tracks_)) throw std::invalid_argument("a letter has no line");
    const bool repeats = before && before->line == glyph.line && before->code == glyph.code;
    if (repeats && is_wide(glyph) && glyph.centre() - before->centre() < kCrowded * tracks_[glyph.line].thickness())
      glyph.chance *= kCrowdedShare;
    before = &glyph;
  }
  for (int begin = 0, end = 1; begin < count(first_); ++end) {
    const Glyph& last = first_[end - 1];
    const bool goes_on = end < count(first_) && first_[end].line == last.line;
    const bool spaced = goes_on && is_sure_space(first_[end]);
    if (goes_on && !spaced && !(is_sure_and_wide(last) && is_sure_and_wide(first_[end]))) continue;
    if (wanted[last.line]) add_phrase(begin, end, weight);
    begin = end += spaced;
  }
}

void Review::add_phrase(int begin, int end, float weight) {
  const Glyphs glyphs(first_.begin() + begin, first_.begin() + end);
  // A script is told best from its whole line, and no second look may make up text for it.
  if (std::any_of(glyphs.begin(), glyphs.end(), [](const Glyph& glyph) { return glyph.is_unreadable(); })) return;
  const int line = glyphs[0].line;
  // A space may be given anywhere in its gap, so phrases part in the middle of that.
  const auto neighbour = [&](int index, int step) -> const Glyph* {
    for (; index >= 0 && index < count(first_) && first_[index].line == line; index += step)
      if (!first_[index].is_space()) return &first_[index];
    return nullptr;
  };
  const Glyph *before = neighbour(begin - 1, -1), *after = neighbour(end, 1);
  const float from = before ? (before->to + glyphs.front().from) / 2 : -kInfinity;
  const float to = after ? (glyphs.back().to + after->from) / 2 : kInfinity;
  const float chance = chance_of(glyphs);
  phrases_.push_back({line, begin, end, from, to, {{glyphs, weight, chance}}, 0, chance});
}

Span Review::window(const Phrase& phrase, float beside) const {
  const Track& track = tracks_[phrase.line];
  const auto margin = [&](int next) {
    const bool spaced = next < 0 || next >= count(first_) || first_[next].is_space();
    return track.thickness() * (spaced ? beside : std::max(beside, kBesideWide));
  };
  return {std::clamp(phrase.from - margin(phrase.begin - 1), 0.f, track.length()),
          std::clamp(phrase.to + margin(phrase.end), 0.f, track.length())};
}

NewShapes Review::ask(Span open, const std::vector<float>& besides) {
  std::vector<int> doubtful;
  for (int index = 0; index < count(phrases_); ++index)
    if (phrases_[index].chance >= open.low && phrases_[index].chance < open.high) doubtful.push_back(index);
  std::stable_sort(doubtful.begin(), doubtful.end(), [&](int a, int b) {
    return std::abs(phrases_[a].chance - kMostOpen) < std::abs(phrases_[b].chance - kMostOpen);
  });
  NewShapes pieces;
  asked_.clear();
  for (const int index : doubtful) {
    const Phrase& phrase = phrases_[index];
    const Track& track = tracks_[phrase.line];
    float cost = 0;
    for (const float beside : besides) cost += window(phrase, beside).size() / track.thickness() + 1;
    if (!(cost <= funds_)) continue;
    funds_ -= cost;
    for (const float beside : besides) {
      const Span span = window(phrase, beside);
      track.cut(span.low, span.high, pieces);
      asked_.push_back({index, span.low});
    }
  }
  return pieces;
}

void Review::hear(const Glyphs& glyphs) {
  auto next = glyphs.begin();
  for (int piece = 0; piece < count(asked_); ++piece) {
    Phrase& phrase = phrases_[asked_[piece].phrase];
    Glyphs own;
    for (const float shift = asked_[piece].from; next != glyphs.end() && next->line == piece; ++next) {
      const Glyph glyph{phrase.line, next->code, next->from + shift, next->to + shift, next->chance};
      const bool inside = glyph.centre() >= phrase.from && glyph.centre() <= phrase.to;
      if (inside && !(own.empty() && glyph.is_space())) own.push_back(glyph);
    }
    if (!own.empty() && own.back().is_space()) own.pop_back();
    const float chance = chance_of(own);
    phrase.readings.push_back({std::move(own), 1, chance});
    phrase.vote();
  }
  asked_.clear();
}

// The text with the highest mean chance wins. Its chance becomes the geometric mean of that and of
// its share of the votes, since the one alone is too low and the other too high.
void Review::Phrase::vote() {
  float weights = 0, all = 0, best = 0;
  for (int index = 0; index < count(readings); ++index) {
    const Reading& reading = readings[index];
    weights += reading.weight, all += reading.weight * reading.chance;
    float votes = 0;
    for (const Reading& other : readings)
      if (say_the_same(reading.glyphs, other.glyphs)) votes += other.weight * other.chance;
    if (votes > best) best = votes, winner = index;
  }
  chance = best > 0 ? std::min(best / std::sqrt(weights * all), 1.f) : 0;
}

Glyphs Review::verdict() const {
  Glyphs glyphs;
  int done = 0;
  const auto doubt = [](float chance) { return -std::log(std::clamp(chance, kNearlyZero, kNearlyOne)); };
  for (const Phrase& phrase : phrases_) {
    if (phrase.readings.size() == 1) continue;
    glyphs.insert(glyphs.end(), first_.begin() + done, first_.begin() + phrase.begin);
    done = phrase.end;
    const Glyphs& won = phrase.readings[phrase.winner].glyphs;
    float doubts = 0;
    for (const Glyph& glyph : won) doubts += doubt(glyph.chance);
    for (Glyph glyph : won) {
      glyph.chance = std::exp(-doubt(phrase.chance) * doubt(glyph.chance) / doubts);
      glyphs.push_back(glyph);
    }
  }
  glyphs.insert(glyphs.end(), first_.begin() + done, first_.end());
  return glyphs;
}

}  // namespace gtd::reading

// A stop, an underscore or an "@" leaves so little ink in a line's middle that the network often parts an
// address there. On a clean ground the pixels tell: there is no blank as wide as a space, and a stop that
// ends no word has as much room before it as after it.
#include "selection/selection.h"

namespace gtd::selection {
namespace {

// In the line's heights.
constexpr float kSurelyApart = 0.45f;  // between two boxes
constexpr float kSeen = 1.2f, kNear = 0.3f;                  // on either side of where they part
constexpr float kOverlap = 0.2f, kOverlappingSpace = 0.22f;  // boxes that share so much need a wider space
constexpr float kTop = 0.15f, kBody = 0.62f, kBottom = 1.12f;  // low signs lie under the body
constexpr float kUnderLetters = 0.9f;
constexpr float kLongestSign = 0.8f, kMostRoom = 0.42f, kLopsided = 0.15f;
constexpr float kSteepest = 0.001f;  // what a program has drawn is exactly level
constexpr float kLowest = 13.5f, kTallest = 160;  // pixels; in lower lines the narrowest space is under 2
// Of the strongest ink; and the least share of the pixels that show the ground itself.
constexpr float kInk = 0.42f, kFlat = 0.03f, kLeastFlat = 0.45f;

enum class Column : std::uint8_t { kBlank, kLow, kFull };

// Nothing where the ground is uneven, or a rule or the next line runs through.
std::vector<Column> columns_of(const Pixels& pixels, int left, int width, int top, float height) {
  const int rows = int(kBottom * height + 0.5f);
  std::vector<std::uint8_t> tones(std::size_t(rows) * width);
  std::array<int, 256> counts{};
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < width; ++x) ++counts[tones[y * width + x] = pixels.at(left + x, top + y)];
  }
  const int ground = int(std::max_element(counts.begin(), counts.end()) - counts.begin());
  int strongest = 0, flat = 0;
  for (int tone = 0; tone < 256; ++tone) strongest = counts[tone] ? std::max(strongest, std::abs(tone - ground)) : strongest;
  const int reach = int(kFlat * float(strongest)), least_ink = int(kInk * float(strongest));
  for (int tone = std::max(ground - reach, 0); tone <= std::min(ground + reach, 255); ++tone) flat += counts[tone];
  if (float(flat) < kLeastFlat * float(tones.size())) return {};
  std::vector<Column> columns(width, Column::kBlank);
  std::vector<bool> underlined(width);  // a rule that slants fills no one row
  for (int y = int(kTop * height); y < rows; ++y) {
    int inked = 0;
    for (int x = 0; x < width; ++x) {
      if (std::abs(tones[y * width + x] - ground) <= least_ink) continue;
      columns[x] = std::max(columns[x], y < int(kBody * height) ? Column::kFull : Column::kLow);
      ++inked;
      if (float(y) > kUnderLetters * height) underlined[x] = true;
    }
    if (inked > (y + 1 < rows ? 7 * width / 10 : 0)) return {};
  }
  return 2 * std::count(underlined.begin(), underlined.end(), true) > width ? std::vector<Column>() : columns;
}

// For a run of columns that have no ink in the body.
bool holds_space(const Column* first, const Column* last, float narrowest, float height) {
  if (float(last - first) <= narrowest) return false;
  const Column* begin = std::find(first, last, Column::kLow);
  if (begin == last) return true;
  const Column* end = last;
  while (end[-1] != Column::kLow) --end;
  const auto before = float(begin - first), after = float(last - end);
  return float(std::count(begin, end, Column::kBlank)) > narrowest || float(end - begin - 1) > kLongestSign * height ||
         std::abs(before - after) > kLopsided * height || std::max(before, after) > kMostRoom * height;
}

// Most gaps show at once a wide blank between two letters.
bool is_plain_space(const Pixels& pixels, int x, int top, float height, float narrowest, int least_ink) {
  const int ground = pixels.at(x, top + int(height / 2)), end = int(kBottom * height + 0.5f);
  const auto column_at = [&](int along) {
    for (int down = int(kTop * height); down < end; ++down) {
      if (std::abs(pixels.at(along, top + down) - ground) > least_ink) {
        return down < int(kBody * height) ? Column::kFull : Column::kLow;
      }
    }
    return Column::kBlank;
  };
  int width = 0;
  for (const int way : {1, -1}) {
    Column column = Column::kBlank;
    for (int step = way > 0 ? 0 : 1; column == Column::kBlank; ++step) {
      column = column_at(x + way * step);
      width += column == Column::kBlank;
      if (float(width) > kMostRoom * height) return true;
    }
    if (column == Column::kLow) return false;
  }
  return float(width) > narrowest;
}

bool are_one_word(Span a, Span b, const Bar& line, int least_ink, const Pixels& pixels, const Rules& rules) {
  const float height = line.height, gap = b.low - a.high;
  if (gap > kSurelyApart * height || -gap > 2 * height) return false;
  const Span parting{std::min(a.high, b.low), std::max(a.high, b.low)};
  const int top = int(line.centre.y - height / 2 + 0.5f);
  const float narrowest = height * (-gap > kOverlap * height ? kOverlappingSpace : rules.narrowest_space);
  for (const int shift : {0, -2, 2}) {
    if (is_plain_space(pixels, int(parting.middle()) + shift, top, height, narrowest, least_ink)) return false;
  }
  const int left = int(parting.low - kSeen * height);
  const std::vector<Column> columns = columns_of(pixels, left, int(parting.high + kSeen * height) + 1 - left, top, height);
  const Span near = Span{parting.low - float(left), parting.high - float(left)}.shrunk(-kNear * height);
  int runs = 0, near_runs = 0;
  for (const Column *start = columns.data(), *end = start + columns.size(), *first = start; first != end;) {
    const Column* last = std::find(first, end, Column::kFull);
    if (last != first && near.overlap({float(first - start), float(last - start)}) > 0) {
      if (holds_space(first, last, narrowest, height)) return false;
      ++near_runs;
    }
    runs += last != first;
    first = last + (last != end);
  }
  return near_runs > 0 && runs >= 4;  // letters that touch say nothing of spaces
}

}  // namespace

std::vector<bool> unspaced_words(Outline line, const Shapes& words, float range, const Pixels& pixels, const Rules& rules) {
  std::vector<bool> unspaced(words.size, false);
  const Bar bar(line.points);
  const bool is_level = line.size == 4 && std::abs(bar.direction.y) < kSteepest;
  if (rules.narrowest_space == 0 || !is_level || bar.height <= kLowest || bar.height >= kTallest) return unspaced;
  Span before;
  for (int i = 1; i < words.size; ++i) {
    if (!unspaced[i - 1]) before = {};
    before.add(words[i - 1].box().x);
    const bool are_strong = std::min(words.scores[i - 1], words.scores[i]) >= rules.bar;
    unspaced[i] = are_strong && are_one_word(before, words[i].box().x, bar, int(kInk * range), pixels, rules);
  }
  return unspaced;
}

}  // namespace gtd::selection

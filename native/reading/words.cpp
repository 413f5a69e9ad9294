#include "reading/words.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "geometry/bar.h"
#include "geometry/track.h"

namespace gtd::reading {
namespace {

constexpr double kLeastLegible = 0.3;  // the mean chance of a word's characters, under which it is only a guess
constexpr float kSlack = 0.25f;        // text heights by which an outline may miss a character's centre
// In a code, neither the pixels nor the context tell O from 0, or l and I from 1, as surely as the network claims.
constexpr double kAmbiguousCode = 0.94;

struct Run {
  int begin, end;    // its glyphs
  int first, last;  // the found words that are nearest to its ends
};

bool is_ambiguous_code(const Glyphs& glyphs, const Run& run) {
  bool letter = false, digit = false, alike = false;
  for (int i = run.begin; i < run.end; ++i) {
    const std::uint32_t code = glyphs[i].code, small = code | 0x20;
    letter |= small >= 'a' && small <= 'z', digit |= code >= '0' && code <= '9';
    alike |= code == '0' || code == 'O' || code == '1' || code == 'l' || code == 'I';
  }
  return letter && digit && alike;
}

// The words of the line whose glyphs lie from `begin` to `end`.
std::vector<Run> runs_in(const Glyphs& glyphs, int begin, int end, const FoundWords& found) {
  const auto [low, high] = std::equal_range(found.line_of, found.line_of + found.words.size, glyphs[begin].line);
  if (low == high) throw std::invalid_argument("a line that was read has no word");
  std::vector<float> borders;
  for (auto word = low - found.line_of + 1; word < high - found.line_of; ++word) {
    const float border = (found.spans[word - 1].high + found.spans[word].low) / 2;
    borders.push_back(borders.empty() ? border : std::max(border, borders.back()));
  }
  const auto nearest = [&, first = int(low - found.line_of)](const Glyph& glyph) {
    return first + int(std::lower_bound(borders.begin(), borders.end(), glyph.centre()) - borders.begin());
  };
  std::vector<Run> runs;
  for (int from = begin, to = begin; from < end; from = ++to) {
    while (to < end && !glyphs[to].is_space()) ++to;
    if (to > from) runs.push_back({from, to, nearest(glyphs[from]), nearest(glyphs[to - 1])});
  }
  return runs;
}

void add_line(const Glyphs& glyphs, int begin, int end, const FoundWords& found, Words& words) {
  const int line = glyphs[begin].line;
  const Track track(found.tracks[line]);
  const float slack = kSlack * thickness(found.tracks[line]);
  const std::vector<Run> runs = runs_in(glyphs, begin, end, found);
  for (int i = 0; i < count(runs); ++i) {
    const Run& run = runs[i];
    const Glyph &head = glyphs[run.begin], &tail = glyphs[run.end - 1];
    const float start = found.spans[run.first].low, stop = found.spans[run.last].high;
    const Run *before = i > 0 ? &run - 1 : nullptr, *after = i + 1 < count(runs) ? &run + 1 : nullptr;
    const bool shares_start = before && (before->last == run.first || start < glyphs[before->end - 1].centre());
    const bool shares_end = after && (after->first == run.last || stop > glyphs[after->begin].centre());
    const bool keeps_start = !shares_start && start < head.centre() + slack;
    const bool keeps_end = !shares_end && stop > tail.centre() - slack;
    if (run.first == run.last && keeps_start && keeps_end)
      words.outlines.add(found.words, run.first, 1);
    else
      track.cut(keeps_start ? start : head.from, keeps_end ? stop : tail.to, words.outlines);
    words.outlines.scores.back() = found.words.scores[run.first];

    double confidence = 1;  // a word is right only if the spaces around it are
    for (int k = std::max(run.begin - 1, begin); k < std::min(run.end + 1, end); ++k) confidence *= glyphs[k].chance;
    const bool legible = !head.is_unreadable() && std::pow(confidence, 1.0 / (run.end - run.begin)) >= kLeastLegible;
    if (is_ambiguous_code(glyphs, run)) confidence *= kAmbiguousCode;
    words.line_of.push_back(line);
    words.ranges.insert(words.ranges.end(), {run.begin, legible ? run.end : run.begin});
    words.confidences.push_back(legible ? confidence : 0);
  }
}

}  // namespace

Words part_words(const Glyphs& glyphs, const FoundWords& found) {
  Words words;
  for (int begin = 0, end = 0; begin < count(glyphs); begin = end) {
    if (glyphs[begin].line < 0 || glyphs[begin].line >= found.tracks.size) throw std::invalid_argument("a letter has no line");
    while (end < count(glyphs) && glyphs[end].line == glyphs[begin].line) ++end;
    add_line(glyphs, begin, end, found, words);
  }
  return words;
}

}  // namespace gtd::reading

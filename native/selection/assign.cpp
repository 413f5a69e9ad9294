// Reconciles the words and the lines of the two network heads.
#include <tuple>

#include "geometry/overlaps.h"
#include "geometry/track.h"
#include "selection/selection.h"

namespace gtd::selection {
namespace {

// In tightly set text, a padded word has up to a quarter of its area in the next line.
constexpr float kMinShareInLine = 0.35f;
constexpr float kMaxCoveredShare = 0.5f;

struct Member {
  int word;
  Point centre;
  float position;  // along the line
};

void sort_along(Outline line, Member* first, Member* last) {
  if (line.size > 4) {
    const Track track(line);
    for (Member* m = first; m != last; ++m) m->position = track.station_of(m->centre);
  } else {
    const Bar bar(line.points);
    Point direction = bar.direction;
    if (!bar.directed) {  // a stubby line runs the way that its words are spread
      const Point spread = (last - 1)->centre - first->centre;
      direction = std::abs(spread.x) >= std::abs(spread.y) ? Point{1, 0} : Point{0, 1};
    }
    for (Member* m = first; m != last; ++m) m->position = dot(m->centre - bar.centre, direction);
  }
  std::sort(first, last, [](const Member& a, const Member& b) {
    return std::tie(a.position, a.word) < std::tie(b.position, b.word);
  });
}

// The line of each word, or -1.
std::vector<int> choose_lines(const Shapes& words, const Shapes& lines,
                              const std::vector<Overlap>& overlaps, float bar) {
  std::vector<int> line_of(words.size, -1);
  std::vector<float> best(words.size, 0);
  for (const auto& [word, line, shared] : overlaps) {
    if (shared < kMinShareInLine * area(words[word])) continue;
    if (lines.scores[line] < bar && words.scores[word] >= bar) continue;
    // Of two lines that hold a word equally, as when one lies inside the other, the smaller wins.
    const bool tied = std::abs(shared - best[word]) < 0.01f * shared;
    if (tied ? area(lines[line]) < area(lines[line_of[word]]) : shared > best[word]) {
      line_of[word] = line;
      best[word] = shared;
    }
  }
  return line_of;
}

}  // namespace

Text assign_words(const Shapes& words, const Shapes& lines, const Rules& rules) {
  const float bar = rules.bar;
  const std::vector<Overlap> overlaps = find_overlaps(words, lines);
  std::vector<int> line_of = choose_lines(words, lines, overlaps, bar);
  const auto lone_score = [&](int line) { return lines.scores[line] - rules.lone_line_margin; };
  std::vector<float> best(lines.size, -kInfinity), covered(lines.size, 0);
  for (const auto& [word, line, shared] : overlaps) {
    if (line_of[word] == line) {
      best[line] = std::max(best[line], words.scores[word]);
    } else if (words.scores[word] >= std::min(bar, lone_score(line))) {
      covered[line] += shared;
    }
  }
  const auto is_needless = [&](int line) {
    return best[line] < bar && covered[line] > kMaxCoveredShare * area(lines[line]);
  };
  for (int& line : line_of) line = line >= 0 && is_needless(line) ? -1 : line;

  // A counting sort by line.
  std::vector<int> starts(lines.size + 1, 0);
  for (const int line : line_of) starts[line + 1] += line >= 0;
  for (int line = 0; line < lines.size; ++line) starts[line + 1] += starts[line];
  std::vector<Member> members(starts.back());
  std::vector<int> filled = starts;
  for (int word = 0; word < words.size; ++word) {
    const Point* quad = words.quad(word);
    if (line_of[word] >= 0)
      members[filled[line_of[word]]++] = {word, (quad[0] + quad[2]) * 0.5f, 0};
  }

  Text result;
  const auto add_word = [&](const Shapes& shapes, int i, float score) {
    result.words.add(shapes, i, score);
    result.line_of.push_back(count(result.lines.scores) - 1);
  };
  for (int line = 0; line < lines.size; ++line) {
    if (is_needless(line)) continue;
    if (best[line] < std::min(bar, lone_score(line))) {
      result.lines.add(lines, line, lone_score(line));
      add_word(lines, line, lone_score(line));
      continue;
    }
    Member *first = members.data() + starts[line], *last = members.data() + starts[line + 1];
    if (first == last) continue;  // a score was not a number
    sort_along(lines[line], first, last);
    result.lines.add(lines, line, best[line]);
    for (const Member* m = first; m != last; ++m) add_word(words, m->word, words.scores[m->word]);
  }
  for (int word = 0; word < words.size; ++word) {
    if (line_of[word] >= 0) continue;
    result.lines.add(words, word, words.scores[word]);
    add_word(words, word, words.scores[word]);
  }
  return result;
}

}  // namespace gtd::selection

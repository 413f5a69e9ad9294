#include "layout/assign.h"

#include <tuple>

#include "layout/overlaps.h"

namespace gtd::layout {
namespace {

// In tightly set text, a padded word has up to a quarter of its area in the next line.
constexpr float kMinShareInLine = 0.35f;
constexpr float kMaxCoveredShare = 0.5f;

struct Member {
  int word;
  Point centre;
  float position;  // along the line
};

// The distance along a ribbon's spine of the spot nearest to `point`.
float position_on_ribbon(Outline ribbon, Point point) {
  const auto spine = [&](int i) {
    return (ribbon.points[i] + ribbon.points[ribbon.size - 1 - i]) * 0.5f;
  };
  float travelled = 0, nearest = kInfinity, position = 0;
  for (int i = 1; i < ribbon.size / 2; ++i) {
    const Point step = spine(i) - spine(i - 1), offset = point - spine(i - 1);
    const float length = std::max(norm(step), 1e-6f), along = dot(offset, step) / length;
    const float distance = norm(offset - step * std::clamp(along / length, 0.0f, 1.0f));
    if (distance < nearest) {
      nearest = distance;
      position = travelled + along;
    }
    travelled += length;
  }
  return position;
}

void sort_along(Outline line, Member* first, Member* last) {
  if (line.size > 4) {
    for (Member* m = first; m != last; ++m) m->position = position_on_ribbon(line, m->centre);
  } else {
    const Bar bar(line.points);
    Point direction = bar.direction;
    if (!bar.is_directed()) {  // a stubby line runs the way that its words are spread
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
                              const std::vector<Overlap>& overlaps) {
  std::vector<int> line_of(words.size, -1);
  std::vector<float> best(words.size, 0);
  for (const auto& [word, line, shared] : overlaps) {
    if (shared < kMinShareInLine * area(words[word])) continue;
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

std::vector<bool> find_vouched(const Shapes& words, const Shapes& lines, float lone_word_score,
                               float lone_line_score) {
  std::vector<bool> vouched(words.size);
  std::vector<int> weak;
  for (int word = 0; word < words.size; ++word) {
    vouched[word] = words.scores[word] >= lone_word_score;
    if (!vouched[word]) weak.push_back(word);
  }
  for (const auto& [word, line, shared] : find_overlaps(words, weak, lines)) {
    if (lines.scores[line] >= lone_line_score && shared > 0.5f * area(words[word])) vouched[word] = true;
  }
  return vouched;
}

Assignment assign_words(const Shapes& words, const Shapes& lines, float lone_word_score,
                        float lone_line_score) {
  const std::vector<Overlap> overlaps = find_overlaps(words, lines);
  const std::vector<int> line_of = choose_lines(words, lines, overlaps);
  const auto is_kept = [&](int word) {
    return line_of[word] >= 0 || words.scores[word] >= lone_word_score;
  };
  std::vector<float> covered(lines.size, 0);
  for (const auto& [word, line, shared] : overlaps) covered[line] += is_kept(word) ? shared : 0;

  // A counting sort by line.
  std::vector<int> starts(lines.size + 1, 0);
  for (const int line : line_of) starts[line + 1] += line >= 0;
  for (int line = 0; line < lines.size; ++line) starts[line + 1] += starts[line];
  std::vector<Member> members(starts.back());
  std::vector<int> filled = starts;
  for (int word = 0; word < words.size; ++word) {
    const Point* quad = words.quads + 4 * word;
    if (line_of[word] >= 0)
      members[filled[line_of[word]]++] = {word, (quad[0] + quad[2]) * 0.5f, 0};
  }

  Assignment result{{}, {}, {0}};
  const auto close_line = [&](int shape) {
    result.lines.push_back(shape);
    result.starts.push_back(count(result.words));
  };
  for (int line = 0; line < lines.size; ++line) {
    Member *first = members.data() + starts[line], *last = members.data() + starts[line + 1];
    if (first != last) {
      sort_along(lines[line], first, last);
      for (const Member* m = first; m != last; ++m) result.words.push_back(m->word);
      close_line(words.size + line);
    } else if (lines.scores[line] >= lone_line_score &&
               covered[line] <= kMaxCoveredShare * area(lines[line])) {
      result.words.push_back(words.size + line);
      close_line(words.size + line);
    }
  }
  for (int word = 0; word < words.size; ++word) {
    if (line_of[word] < 0 && is_kept(word)) {
      result.words.push_back(word);
      close_line(word);
    }
  }
  return result;
}

}  // namespace gtd::layout

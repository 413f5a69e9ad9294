// The network sees too little of a page to tell a narrow gutter from a wide space. The rows above and
// below tell: along a gutter, their words begin or end flush. Lengths are in text heights.
#include "selection/selection.h"

namespace gtd::selection {
namespace {

constexpr float kNarrowestGutter = 0.3f, kGutterOverSpace = 1.7f;
constexpr float kFlush = 0.25f, kNextRow = 1.9f;
constexpr float kShortestCell = 2;  // what is shorter may be a bullet or a number, and stays in its line
constexpr float kWidestSpace = 2.5f, kNarrowestColumn = 10;  // of justified text
constexpr float kWidestFixedSpace = 0.95f, kLongestWord = 7;
constexpr int kFewRows = 4;
constexpr float kFarRows = 25;

// Words of one line with no wide gap between them, seen along the page's direction.
struct Piece {
  int line;
  Span x;
  float y, height;
  int starts = 1, ends = 1;  // the rows that begin flush with it, and that end so
  float space = 0;           // the widest gap inside
  float usual_gap = 0;       // of its line, if that has several
  bool is_in_step = false;   // its last word is flush at both ends, as in like lines of fixed width

  float gap_after(const Piece& last) const { return (x.low - last.x.high) / height; }

  void add(const Piece& next) {
    space = std::max({space, next.space, next.x.low - x.high});
    x.add(next.x);
    ends = next.ends, is_in_step = next.is_in_step;
  }
};

std::vector<Piece> single_words(const Text& text, const Rules& rules, Point& direction) {
  const Shapes lines = text.lines.view(), words = text.words.view();
  float longest = 0;
  for (int i = 0; i < lines.size; ++i) {
    const Bar bar(lines.quad(i));
    if (lines.scores[i] >= rules.bar && bar.length > longest) longest = bar.length, direction = bar.direction;
  }
  std::vector<Piece> singles;
  for (int word = 0; word < words.size; ++word) {
    const int line = text.line_of[word];
    const Bar bar(lines.quad(line)), own(words.quad(word));
    if (words.scores[word] < rules.bar || lines[line].size > 4) continue;
    if (bar.directed && dot(bar.direction, direction) < 0.995f) continue;
    singles.push_back({line, own.extent(direction), cross(direction, bar.centre), std::max(bar.height, 1.f)});
  }
  return singles;
}

// Gives each word the usual gap of its line, and returns the gaps of all lines.
std::vector<float> measure_gaps(std::vector<Piece>& words) {
  std::vector<float> gaps, open;
  for (int first = 0, last = 1; first < count(words); first = last++) {
    open.clear();
    for (; last < count(words) && words[last].line == words[first].line; ++last) {
      gaps.push_back(words[last].gap_after(words[last - 1]));
      if (gaps.back() > 0) open.push_back(gaps.back());
    }
    const float usual = count(open) >= 3 ? median(open) : 0;
    for (int i = first; i < last; ++i) words[i].usual_gap = usual;
  }
  return gaps;
}

// Joins the neighbours of a line, unless they `are_apart`.
template <class Test>
std::vector<Piece> joined(const std::vector<Piece>& parts, Test are_apart) {
  std::vector<Piece> wholes;
  for (const Piece& next : parts) {
    if (!wholes.empty() && wholes.back().line == next.line && !are_apart(wholes.back(), next)) {
      wholes.back().add(next);
    } else {
      wholes.push_back(next);
    }
  }
  return wholes;
}

std::vector<Piece*> from_the_top(std::vector<Piece>& pieces) {
  std::vector<Piece*> sorted;
  for (Piece& piece : pieces) sorted.push_back(&piece);
  std::stable_sort(sorted.begin(), sorted.end(), [](Piece* a, Piece* b) { return a->y < b->y; });
  return sorted;
}

// Calls `visit` for each two pieces that lie within `reach` of each other across the rows, upper first.
template <class Visit>
void for_neighbours(const std::vector<Piece*>& sorted, float reach, Visit visit) {
  for (auto a = sorted.begin(); a != sorted.end(); ++a) {
    for (auto b = a + 1; b != sorted.end() && (*b)->y - (*a)->y < reach * (*a)->height; ++b) {
      if (std::max((*a)->height, (*b)->height) < 1.7f * std::min((*a)->height, (*b)->height)) visit(**a, **b);
    }
  }
}

bool are_level(const Piece& a, const Piece& b) { return std::abs(b.y - a.y) < 0.4f * a.height; }

void count_flush_rows(const std::vector<Piece*>& sorted, float Span::*edge, int Piece::*rows) {
  std::vector<std::pair<Piece*, Piece*>> links;
  for_neighbours(sorted, kNextRow, [&](Piece& a, Piece& b) {
    if (are_level(a, b) || std::abs(a.x.*edge - b.x.*edge) > kFlush * a.height) return;
    b.*rows = std::max(b.*rows, a.*rows + 1);
    links.emplace_back(&a, &b);
  });
  for (auto link = links.rbegin(); link != links.rend(); ++link) {
    link->first->*rows = std::max(link->first->*rows, link->second->*rows);
  }
}

// Pictures, headings and the ends of paragraphs break up a column's flush rows, so shorter runs of them count from further off.
class Margins {
 public:
  Margins(const std::vector<Piece>& pieces, float Span::*edge, int Piece::*rows) : edge_(edge) {
    for (const Piece& piece : pieces) {
      if (piece.*rows >= kFewRows && piece.x.size() > kShortestCell * piece.height) marks_.push_back({piece.x.*edge, piece.y});
    }
    std::sort(marks_.begin(), marks_.end(), [](Point a, Point b) { return a.x < b.x; });
  }

  bool hold(const Piece& piece, int least) const {
    const float x = piece.x.*edge_, slack = kFlush * piece.height;
    auto mark = std::partition_point(marks_.begin(), marks_.end(), [&](Point p) { return p.x < x - slack; });
    for (; least > 0 && mark != marks_.end() && mark->x <= x + slack; ++mark) {
      least -= std::abs(mark->y - piece.y) < kFarRows * piece.height;
    }
    return least == 0;
  }

 private:
  float Span::*edge_;
  std::vector<Point> marks_;
};

}  // namespace

std::optional<NewShapes> fit_to_columns(const Text& text, const Rules& rules) {
  const Shapes lines = text.lines.view();
  const int least = static_cast<int>(rules.gutter_rows);
  if (least == 0 || lines.size < least) return std::nullopt;
  Point direction{1, 0};
  std::vector<Piece> words = single_words(text, rules, direction);
  std::vector<float> gaps = measure_gaps(words);
  if (gaps.empty()) return std::nullopt;
  const float wide = std::max(kNarrowestGutter, kGutterOverSpace * quantile(gaps, 0.1f));
  std::vector<Piece> pieces = joined(words, [&](const Piece& last, const Piece& next) { return next.gap_after(last) >= wide; });
  const std::vector<Piece*> sorted = from_the_top(pieces);
  count_flush_rows(sorted, &Span::low, &Piece::starts);
  count_flush_rows(sorted, &Span::high, &Piece::ends);
  for (Piece& piece : pieces) {
    piece.is_in_step = std::min(piece.starts, piece.ends) >= least && piece.x.size() < kLongestWord * piece.height;
  }
  const Margins left_margins(pieces, &Span::low, &Piece::starts), right_margins(pieces, &Span::high, &Piece::ends);
  const auto lie_on_margins = [&](const Piece& left, const Piece& right) {
    return right_margins.hold(left, least) && left_margins.hold(right, least);
  };
  const auto are_flush = [&](const Piece& left, const Piece& right) { return std::max(left.ends, right.starts) >= least; };

  // The cells: what lies between the gutters of each line.
  std::vector<Piece> cells = joined(pieces, [&](const Piece& last, const Piece& next) {
    const bool is_space = next.gap_after(last) < std::min(kWidestFixedSpace, 1.5f * next.usual_gap);
    if (is_space && (last.is_in_step || next.is_in_step)) return false;
    return (are_flush(last, next) && last.x.size() >= kShortestCell * last.height) || lie_on_margins(last, next);
  });
  std::vector<bool> changed(lines.size, false);
  for (int i = 1; i < count(cells); ++i) changed[cells[i].line] = cells[i].line == cells[i - 1].line;

  // A justified line that broke at a wide space begins flush, ends flush, and is flush nowhere between.
  const auto extent = [&](int line) { return Bar(lines.quad(line)).extent(direction); };
  std::vector<Piece*> after(cells.size(), nullptr);
  for_neighbours(from_the_top(cells), 0.8f, [&](Piece& a, Piece& b) {
    Piece &left = a.x.low < b.x.low ? a : b, &right = a.x.low < b.x.low ? b : a;
    Piece*& next = after[&left - cells.data()];
    if (right.x.low - left.x.high > kWidestSpace * left.height || right.x.high < left.x.high) return;
    if (!are_flush(left, right) && !lie_on_margins(left, right)) {
      const float space = std::max(left.space, right.space);
      const bool like_its_spaces = space == 0 || right.x.low - left.x.high < 1.5f * space;
      if (like_its_spaces && are_level(a, b) && (!next || right.x.low < next->x.low)) next = &right;
    } else if (left.line != right.line) {  // an outline that runs on into a gutter ends with its words
      changed[left.line] = changed[left.line] || extent(left.line).high > left.x.high + kFlush * left.height;
      changed[right.line] = changed[right.line] || extent(right.line).low < right.x.low - kFlush * right.height;
    }
  });
  std::vector<bool> absorbed(cells.size(), false);
  for (Piece& first : cells) {
    const Piece* last = &first;
    while (first.starts >= least && after[last - cells.data()]) last = after[last - cells.data()];
    if (last == &first || last->ends < least || absorbed[&first - cells.data()]) continue;
    if (last->x.high - first.x.low < kNarrowestColumn * first.height) continue;
    for (const Piece* part = &first; (part = after[part - cells.data()]);) {
      absorbed[part - cells.data()] = changed[part->line] = changed[first.line] = true;
      first.x.add(part->x);
      if (part->height > first.height) first.line = part->line, first.height = part->height;
    }
  }

  if (std::find(changed.begin(), changed.end(), true) == changed.end()) return std::nullopt;
  NewShapes fitted;
  for (int i = 0; i < lines.size; ++i) {
    if (!changed[i]) fitted.add(lines, i, lines.scores[i]);
  }
  for (const Piece& cell : cells) {
    if (!changed[cell.line] || absorbed[&cell - cells.data()]) continue;
    // The line keeps its own slope.
    const Bar bar(lines.quad(cell.line));
    const Point along = bar.directed ? bar.direction : direction;
    const float shift = dot(bar.centre, along) - dot(bar.centre, direction);
    const auto quad = quad_over(along, {cell.x.low + shift, cell.x.high + shift}, bar.extent(turned_clockwise(along)));
    fitted.add_quad(quad.data(), lines.scores[cell.line]);
  }
  return fitted;
}

}  // namespace gtd::selection

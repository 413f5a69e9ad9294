#include "geometry/overlaps.h"
#include "selection/selection.h"

namespace gtd::selection {
namespace {

constexpr float kNarrowestCharacter = 5;  // its height over its width, margin included

float middle_of(std::vector<float>& values) {
  const float upper = median(values);
  return (upper + *std::max_element(values.begin(), values.begin() + (count(values) + 1) / 2)) / 2;
}

// In pixels of the image. A coarse level gives only what is large enough to count.
NewShapes scaled(const Shapes& shapes, const float* scores, const Level& level, float least_thickness) {
  NewShapes result;
  const auto move = [&](Point p) { return Point{(p.x - level.frame) * level.scale.x, (p.y - level.frame) * level.scale.y}; };
  for (int i = 0; i < shapes.size; ++i) {
    if (least_thickness == 0 || thickness(shapes[i]) >= least_thickness) result.add(shapes[i], shapes.quad(i), scores[i], move);
  }
  return result;
}

// Held inside the image, so that a box can index it.
NewShapes placed(const Shapes& shapes, const Box& image) {
  const Box own{{0, image.x.size()}, {0, image.y.size()}};
  const auto move = [&](Point p) {
    return Point{std::clamp(p.x, 0.f, own.x.high) + image.x.low, std::clamp(p.y, 0.f, own.y.high) + image.y.low};
  };
  NewShapes result;
  for (int i = 0; i < shapes.size; ++i) {
    if (shapes[i].box().meets(own)) result.add(shapes[i], shapes.quad(i), shapes.scores[i], move);
  }
  return result;
}

void join_unspaced_words(Text& text, const Inspections& inspections) {
  NewShapes joined;
  std::vector<int> line_of;
  for (int line = 0; line < count(inspections.lines); ++line) {
    const Shapes words = text.words_of(line);
    for (int first = 0, last = 1; first < words.size; first = last++) {
      Box box = words[first].box();
      float score = words.scores[first];
      for (; last < words.size && inspections.lines[line].unspaced[last]; ++last) {
        box.add(words[last].box()), score = std::max(score, words.scores[last]);
      }
      last - first > 1 ? joined.add_quad(quad_over({1, 0}, box.x, box.y).data(), score) : joined.add(words, first, score);
      line_of.push_back(line);
    }
  }
  text.words = std::move(joined), text.line_of = std::move(line_of);
}

// The height of a page's text, or 0 where there is too little of it.
float row_height(const Shapes& lines, const Rules& rules) {
  std::vector<float> heights;
  for (int i = 0; i < lines.size; ++i) {
    if (lines.scores[i] >= rules.bar && is_row(lines[i])) heights.push_back(thickness(lines[i]));
  }
  return heights.empty() || static_cast<float>(count(heights)) < rules.dust_rows ? 0 : middle_of(heights);
}

// On a fine scan a speck looks like a digit, but it is smaller than small print, or less clear.
bool is_dust(const Box& box, float score, float row_height, const Rules& rules) {
  const float size = std::max(box.x.size(), box.y.size());
  const bool small_print = size >= rules.small_print_share * row_height && score >= rules.small_print_score;
  return row_height >= rules.dust_row_height && size < std::min(rules.dust_share * row_height, rules.dust_pixels) && !small_print;
}

// An "I" has the outline of a short vertical word, so in doubt that is kept.
bool is_tall_enough(Outline line, const Box& box, const Rules& rules) {
  const bool may_be_character = 2 * box.x.size() < box.y.size() && box.y.size() < kNarrowestCharacter * box.x.size();
  return (may_be_character ? box.y.size() : text_height(line)) >= rules.min_text_height;
}

Text what_counts(const Text& text, float row_height, const Rules& rules) {
  const Shapes lines = text.lines.view(), words = text.words.view();
  Text kept;
  for (int line = 0, word = 0; line < lines.size; ++line) {
    const Box box = lines[line].box();
    const float score = lines.scores[line];
    const bool counts =
        score >= rules.threshold && is_tall_enough(lines[line], box, rules) && !is_dust(box, score, row_height, rules);
    for (; word < words.size && text.line_of[word] == line; ++word) {
      if (!counts || words.scores[word] < rules.threshold) continue;
      kept.words.add(words, word, words.scores[word]);
      kept.line_of.push_back(count(kept.lines.scores));
    }
    if (counts) kept.lines.add(lines, line, score);
  }
  return kept;
}

}  // namespace

std::vector<float> scores_in_context(const Level& level, bool finest, const Rules& rules) {
  const Shapes& words = level.words;
  std::vector<float> scores(words.scores, words.scores + words.size), sure;
  for (int i = 0; finest && i < words.size; ++i) {
    if (scores[i] > rules.sure_score) sure.push_back(thickness(words[i]));
  }
  const bool is_page = !sure.empty() && static_cast<float>(count(sure)) >= rules.page_words;
  const float tallest = is_page ? rules.page_tallest * middle_of(sure) : -1;
  NewShapes doubtful;
  std::vector<int> places;
  for (int i = 0; i < words.size; ++i) {
    if (is_page && thickness(words[i]) <= tallest) scores[i] = 1 - (1 - scores[i]) * rules.page_doubt;
    if (scores[i] < 1 - rules.lone_line_margin) doubtful.add(words, i, 0), places.push_back(i);
  }
  for (const auto& [place, line, shared] : find_overlaps(doubtful.view(), level.lines)) {
    const int i = places[place];
    if (shared > 0.5f * area(words[i])) scores[i] = std::max(scores[i], level.lines.scores[line] - rules.lone_line_margin);
  }
  for (int i = 0; i < words.size; ++i) scores[i] = std::min(scores[i], words.scores[i] + rules.word_allowance);
  return scores;
}

Text select(const std::vector<Level>& levels, const Box& image, const std::optional<frames::Image>& pixels,
            const Rules& rules, Inspections& inspections) {
  NewShapes words, lines;
  for (const Level& level : levels) {
    const bool finest = &level == levels.data();
    const auto add = [&](NewShapes& merged, const Shapes& shapes, const float* scores) {
      NewShapes own = scaled(shapes, scores, level, finest ? 0 : rules.stand_in_height);
      if (own.scores.empty()) return;
      merged = finest ? std::move(own) : merge_levels(merged.view(), own.view(), level.scale.x, rules);
    };
    add(words, level.words, scores_in_context(level, finest, rules).data());
    add(lines, level.lines, level.lines.scores);
  }
  words = placed(words.view(), image), lines = placed(lines.view(), image);
  Text text = assign_words(words.view(), lines.view(), rules);
  align_slopes(text, rules);
  if (const std::optional<NewShapes> fitted = fit_to_columns(text, rules)) {
    text = assign_words(text.words.view(), fitted->view(), rules);
  }
  join_stacks(text, rules);
  if (pixels) {
    const Pixels placed_pixels{*pixels, int(image.x.low), int(image.y.low)};
    inspections = inspect(text, placed_pixels, rules, inspections);
    drop_show_through(text, inspections, placed_pixels, rules);
    join_unspaced_words(text, inspections);
  }
  keep_apart(text, rules);
  for (std::vector<Point>* points : {&text.lines.points, &text.lines.quads}) {
    for (Point& p : *points) p = {std::clamp(p.x, image.x.low, image.x.high), std::clamp(p.y, image.y.low, image.y.high)};
  }
  return what_counts(text, row_height(lines.view(), rules), rules);
}

}  // namespace gtd::selection

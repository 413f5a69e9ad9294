// From the candidates of each pyramid level to the lines of words that are reported.
// gtd_sdk/detection/selection.py describes the settings, and the rule that every step keeps: a shape
// under the bar changes nothing for a stronger one.
#pragma once

#include "geometry/overlaps.h"
#include "selection/inspection.h"

namespace gtd::selection {

struct Rules {
  float bar, lone_line_margin, threshold, min_text_height;
  float sure_score, word_allowance, stand_in_share;
  float page_words, page_doubt, page_tallest;
  float dust_rows, dust_row_height, dust_share, dust_pixels, small_print_share, small_print_score;
  float gutter_rows, stacked_letters, most_trimmed, show_through, narrowest_space, most_aligned;
  float stand_in_height, own_height;  // from which a coarse level counts, and is the one to answer
};

struct Level {
  Shapes words, lines;
  Point scale;  // pixels of the image for each of its own
  float frame;  // its pixels before the image's corner
};

// A line that is much longer than high.
inline bool is_row(Outline line) {
  const float height = thickness(line);
  return area(line) > 3 * height * height;
}

// The steps, in their order.

// Short words score low. A page of text, or a sure line around one, speaks for them.
std::vector<float> scores_in_context(const Level& level, bool finest, const Rules& rules);
// Each piece of text once, from the level that sees it best. `scale` is the coarse level's.
NewShapes merge_levels(const Shapes& fine, const Shapes& coarse, float scale, const Rules& rules);
// A line scores as its best word. If it has none that is strong, it may stand in for them.
Text assign_words(const Shapes& words, const Shapes& lines, const Rules& rules);
// On a page, turns a short line to the slope of the rows, and a word to that of its line.
void align_slopes(Text& text, const Rules& rules);
// The lines, cut at gutters and joined inside justified columns. Nothing if none changes.
std::optional<NewShapes> fit_to_columns(const Text& text, const Rules& rules);
// Makes one word of letters that stand one under the other, with no text of their size beside them.
void join_stacks(Text& text, const Rules& rules);
// Looks at the pixels of each line that is not among the `earlier` ones.
Inspections inspect(const Text& text, const Pixels& pixels, const Rules& rules, const Inspections& earlier);
// For each of one line's words, whether no space parts it from the one before.
std::vector<bool> unspaced_words(Outline line, const Shapes& words, float range, const Pixels& pixels, const Rules& rules);
// Leaves no score to a line that is much paler and softer than the page's print.
void drop_show_through(Text& text, Inspections& inspections, const Pixels& pixels, const Rules& rules);
// Takes back the margins by which a line reaches into the next, or into one beside it.
void keep_apart(Text& text, const Rules& rules);

// All of them, and the comparison with the threshold. `image` is where the searched pixels lie.
// Without those, the steps that look at them are left out. It replaces the `inspections` of the frame before.
Text select(const std::vector<Level>& levels, const Box& image, const std::optional<frames::Image>& pixels,
            const Rules& rules, Inspections& inspections);

}  // namespace gtd::selection

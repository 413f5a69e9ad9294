// Print on the back of a sheet, or on the sheet behind it, is text to the network. Beside the page's own
// print it is both pale and soft, where a disabled item or a faded line is pale and as sharp as the rest.
#include "frames/histogram.h"
#include "selection/selection.h"

namespace gtd::selection {
namespace {

constexpr int kMostSamples = 128;  // along a line
constexpr float kSpecks = 1.3f;                        // what grain may add to a range of tones
constexpr float kLeastPaper = 140, kSamePaper = 25;  // levels
constexpr float kStrong = 0.6f;                      // of the darkest row's contrast: the page's print
constexpr float kSoft = 0.84f, kSoftInDoubt = 0.93f;  // of that print's sharpness
constexpr float kGrain = 0.18f;                      // of the contrast: smaller steps are no edges
constexpr float kOtherSize = 1.8f;

Ink measure_ink(const Bar& bar, const Pixels& pixels) {
  const float step = std::max(1.f, std::floor(bar.height / 22 + 0.5f));
  const int samples = int(std::clamp(bar.length / step, 2.f, float(kMostSamples)));
  frames::Histogram tones, steps;
  for (const float down : {-0.1f, 0.02f, 0.14f}) {
    const Point middle = bar.centre + turned_clockwise(bar.direction) * (down * bar.height);
    std::uint8_t before = 0;
    for (int i = 0; i < samples; ++i) {
      const std::uint8_t tone = pixels.at(middle + bar.direction * (step * float(i - samples / 2)));
      if (i > 0) steps.add(frames::distance(tone, before));
      tones.add(before = tone);
    }
  }
  const float paper = tones.quantile(0.75f), contrast = std::max(paper - float(tones.quantile(0.03f)), 1.f);
  int rise = 1, squares = 0;
  for (int each = int(kGrain * contrast) + 1; each < 256; ++each) {
    rise += steps.counts[each] * each, squares += steps.counts[each] * each * each;
  }
  return {paper, contrast, float(squares) / float(rise) / contrast, bar.height};
}

Ink ink_of(const Point* quad, Inspection& line, const Pixels& pixels) {
  return line.ink ? *line.ink : line.ink.emplace(measure_ink(Bar(quad), pixels));
}

float median_of(const std::vector<Ink>& inks, float Ink::*quantity) {
  std::vector<float> values;
  for (const Ink& ink : inks) values.push_back(ink.*quantity);
  return median(values);
}

// From some of the sure rows.
std::optional<Ink> print_of(const Shapes& lines, Inspections& inspections, const Pixels& pixels, const Rules& rules) {
  std::vector<int> rows;
  for (int i = 0; i < lines.size; ++i) {
    if (lines.scores[i] > rules.sure_score && is_row(lines[i])) rows.push_back(i);
  }
  std::vector<Ink> inks;
  float darkest = 0;
  for (int i = 0; count(rows) > 1 && i < count(rows); i += 1 + count(rows) / 24) {
    inks.push_back(ink_of(lines.quad(rows[i]), inspections.lines[rows[i]], pixels));
    darkest = std::max(darkest, inks.back().contrast);
  }
  inks.erase(std::remove_if(inks.begin(), inks.end(), [&](const Ink& ink) { return ink.contrast < kStrong * darkest; }),
             inks.end());
  if (count(inks) < 2) return std::nullopt;
  return Ink{median_of(inks, &Ink::paper), median_of(inks, &Ink::contrast), median_of(inks, &Ink::sharpness),
             median_of(inks, &Ink::height)};
}

}  // namespace

void drop_show_through(Text& text, Inspections& inspections, const Pixels& pixels, const Rules& rules) {
  if (rules.show_through == 0) return;
  const Shapes lines = text.lines.view();
  Span all;
  for (const Inspection& line : inspections.lines) all.add({line.range, line.range});
  const float suspect = kSpecks * rules.show_through * all.high;
  if (all.low >= suspect) return;
  const std::optional<Ink> print = print_of(lines, inspections, pixels, rules);
  if (!print || print->paper < kLeastPaper) return;
  std::vector<std::pair<int, float>> sharp;  // pale lines, with their contrast
  std::vector<float> soft;                   // the contrasts of the others
  for (int i = 0; i < lines.size; ++i) {
    if (inspections.lines[i].range >= suspect || Bar(lines.quad(i)).height > kOtherSize * print->height) continue;
    const Ink ink = ink_of(lines.quad(i), inspections.lines[i], pixels);
    if (std::abs(ink.paper - print->paper) >= kSamePaper || ink.contrast >= rules.show_through * print->contrast) continue;
    if (ink.sharpness >= (lines.scores[i] > rules.sure_score ? kSoft : kSoftInDoubt) * print->sharpness) {
      sharp.emplace_back(i, ink.contrast);
      continue;
    }
    if (lines.scores[i] >= rules.bar) soft.push_back(ink.contrast);
    text.lines.scores[i] = -1;
  }
  // Grain makes some of the palest seem sharp. They go with the many.
  const auto is_strong = [&](const std::pair<int, float>& line) { return lines.scores[line.first] >= rules.bar; };
  if (soft.empty() || count(soft) < std::count_if(sharp.begin(), sharp.end(), is_strong)) return;
  const float usual = median(soft);
  for (const auto& [line, contrast] : sharp) {
    if (contrast < kSpecks * usual) text.lines.scores[line] = -1;
  }
}

}  // namespace gtd::selection

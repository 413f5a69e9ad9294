#include <pybind11/stl.h>

#include <deque>

#include "frames/held_image.h"
#include "geometry/held_shapes.h"
#include "selection/selection.h"

namespace gtd::selection {
namespace {

using GivenLevel = std::tuple<py::object, py::object, std::array<float, 2>, float>;

Rules rules_of(const py::kwargs& given) {
  const auto get = [&](const char* name) { return given[name].cast<float>(); };
  return {get("bar"), get("lone_line_margin"), get("threshold"), get("min_text_height"),
          get("sure_score"), get("word_allowance"), get("stand_in_share"),
          get("page_words"), get("page_doubt"), get("page_tallest"),
          get("dust_rows"), get("dust_row_height"), get("dust_share"), get("dust_pixels"),
          get("small_print_share"), get("small_print_score"),
          get("gutter_rows"), get("stacked_letters"), get("most_trimmed"), get("show_through"), get("narrowest_space"),
          get("most_aligned"), get("stand_in_height"), get("own_height")};
}

py::tuple selected(const Rules& rules, const std::vector<GivenLevel>& given, std::array<float, 2> size,
                   std::array<float, 2> origin, const std::optional<frames::Pixels>& pixels, Inspections* inspections) {
  std::deque<HeldShapes> held;
  std::vector<Level> levels;
  for (const auto& [words, lines, scale, frame] : given) {
    levels.push_back({held.emplace_back(words).view, held.emplace_back(lines).view, {scale[0], scale[1]}, frame});
  }
  const Box image{{origin[0], origin[0] + size[0]}, {origin[1], origin[1] + size[1]}};
  const auto searched = pixels ? std::optional(frames::checked_image(*pixels)) : std::nullopt;
  Inspections none;
  return arrays_of(select(levels, image, searched, rules, inspections ? *inspections : none));
}

}  // namespace
}  // namespace gtd::selection

void bind_selection(pybind11::module_& module) {
  using namespace gtd::selection;
  pybind11::class_<Inspections>(module, "Inspections").def(pybind11::init<>());
  pybind11::class_<Rules>(module, "SelectionRules").def(pybind11::init(&rules_of)).def("select", &selected);
}

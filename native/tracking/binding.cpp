#include <pybind11/stl.h>

#include <tuple>

#include "frames/held_image.h"
#include "geometry/held_shapes.h"
#include "tracking/tracker.h"

namespace gtd::tracking {
namespace {

using Sides = std::array<float, 4>;

Setting setting_of(const frames::Pixels& pixels, const Sides& picture, const changes::Changes* changes) {
  if (!std::all_of(picture.begin(), picture.end(), [](float side) { return side >= 0 && side < 1e9f; })) {
    throw py::value_error("The picture must lie in the frame.");
  }
  return {frames::checked_image(pixels), {{picture[0], picture[2]}, {picture[1], picture[3]}}, changes};
}

std::vector<Sighting> sightings_of(const Setting& setting, const HeldShapes& lines, const Array<int32_t>& line_of) {
  // This also bounds the memory of a patch.
  const float limit = 4.0f * static_cast<float>(setting.frame.width + setting.frame.height) + 1000;
  const auto is_near = [&](float value) { return std::abs(value) < limit; };
  if (!std::all_of(lines.quads.data(), lines.quads.data() + lines.quads.size(), is_near)) {
    throw py::value_error("A line must lie in or near the frame.");
  }
  std::vector<int> words(lines.view.size);
  for (int i = 0; i < count(line_of); ++i) ++words.at(line_of.data()[i]);
  std::vector<Sighting> sightings;
  for (int i = 0; i < lines.view.size; ++i) sightings.emplace_back(setting, lines.view, i, words[i]);
  return sightings;
}

// The lines to show, with their words, and for each of them one of its sightings.
py::tuple shown_text(const Shapes& lines, const Shapes& words, const int32_t* line_of, const std::vector<Sighting>& sightings,
                     std::vector<const Sighting*>& shown) {
  NewShapes new_lines, new_words;
  std::map<Id, int> places;
  for (int i = 0; i < lines.size; ++i) {
    const Sighting& sighting = sightings[i];
    if (!sighting.is_shown || !places.emplace(sighting.id, count(shown)).second) continue;
    shown.push_back(&sighting);
    sighting.is_redrawn ? new_lines.add_quad(quad_of(sighting.pose).data(), lines.scores[i]) : new_lines.add(lines, i, lines.scores[i]);
  }
  std::vector<std::tuple<int, float, int>> order;
  for (int i = 0; i < words.size; ++i) {
    const Sighting& sighting = sightings[line_of[i]];
    const float along = sighting.is_redrawn ? dot(words.quad(i)[0] + words.quad(i)[2], sighting.pose.direction) : 0;
    if (sighting.is_shown) order.emplace_back(places[sighting.id], along, i);
  }
  std::sort(order.begin(), order.end());
  std::vector<int32_t> owners;
  for (const auto& [line, along, i] : order) owners.push_back(line), new_words.add(words, i, words.scores[i]);
  return py::make_tuple(arrays_of(new_lines), arrays_of(new_words), array_of(owners));
}

py::tuple update_tracker(Tracker& tracker, const frames::Pixels& pixels, const Sides& picture, const changes::Changes* changes,
                         const py::object& text) {
  const Setting setting = setting_of(pixels, picture, changes);
  const HeldShapes lines(text.attr("lines")), words(text.attr("words"));
  const Array<int32_t> line_of(text.attr("line_of"));
  if (count(line_of) != words.view.size) throw py::value_error("Each word needs a line.");
  std::vector<Sighting> sightings = sightings_of(setting, lines, line_of);
  Outcome outcome;
  {
    const py::gil_scoped_release unlocked;
    outcome = tracker.update(setting, sightings);
  }
  std::vector<const Sighting*> shown;
  const py::tuple shapes = shown_text(lines.view, words.view, line_of.data(), sightings, shown);
  py::list ids, still, changed, cut_off;
  for (const Sighting* line : shown) {
    ids.append(line->id), still.append(line->is_still), changed.append(!line->shift), cut_off.append(line->view.cuts_off);
  }
  return py::make_tuple(shapes, ids, still, changed, cut_off, outcome.retired, outcome.twins, outcome.is_as_before, outcome.holds_back);
}

bool confirms(const Tracker& tracker, const frames::Pixels& pixels, const Sides& picture, const changes::Changes* changes) {
  const Setting setting = setting_of(pixels, picture, changes);
  const py::gil_scoped_release unlocked;
  return tracker.confirms(setting);
}

}  // namespace
}  // namespace gtd::tracking

void bind_tracking(pybind11::module_& module) {
  using namespace gtd::tracking;
  pybind11::class_<Tracker>(module, "Tracker")
      .def(pybind11::init<Id>())
      .def("update", &update_tracker)
      .def("confirms", &confirms)
      .def("rename", &Tracker::rename)
      .def_property_readonly("next_id", &Tracker::next_id);
}

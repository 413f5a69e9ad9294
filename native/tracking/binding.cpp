#include <pybind11/stl.h>

#include <tuple>
#include <unordered_map>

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

std::vector<Sighting> sightings_of(const Setting& setting, const HeldText& text) {
  const HeldShapes& lines = text.lines;
  // This also bounds the memory of a patch.
  const float limit = 4.0f * static_cast<float>(setting.frame.width + setting.frame.height) + 1000;
  const auto is_near = [&](float value) { return std::abs(value) < limit; };
  if (!std::all_of(lines.quads.data(), lines.quads.data() + lines.quads.size(), is_near)) {
    throw py::value_error("A line must lie in or near the frame.");
  }
  std::vector<Sighting> sightings;
  sightings.reserve(lines.view.size);
  for (int i = 0; i < lines.view.size; ++i) sightings.emplace_back(setting, lines.view, i);
  for (int i = 0; i < text.words.view.size; ++i) sightings[text.line_of[i]].words.push_back(text.words.view[i].box());
  return sightings;
}

// A line that was redrawn has the words of all of its pieces.
Text shown_text(const HeldText& given, const std::vector<Sighting>& sightings, const std::vector<int>& shown) {
  const Shapes &lines = given.lines.view, &words = given.words.view;
  Text text;
  std::unordered_map<Id, int> places(shown.size());
  for (const int i : shown) {
    const Sighting& line = sightings[i];
    places[line.id] = count(text.lines.scores);
    line.is_redrawn ? text.lines.add_quad(quad_of(line.pose).data(), lines.scores[i]) : text.lines.add(lines, i, lines.scores[i]);
  }
  std::vector<std::tuple<int, float, int>> order;
  for (int i = 0; i < words.size; ++i) {
    const Sighting& line = sightings[given.line_of[i]];
    const float along = line.is_redrawn ? dot(words.quad(i)[0] + words.quad(i)[2], line.pose.direction) : 0;
    if (const auto place = places.find(line.id); place != places.end()) order.emplace_back(place->second, along, i);
  }
  std::sort(order.begin(), order.end());
  for (const auto& [line, along, i] : order) text.line_of.push_back(line), text.words.add(words, i, words.scores[i]);
  return text;
}

py::tuple update_tracker(Tracker& tracker, const frames::Pixels& pixels, const Sides& picture, const changes::Changes* changes,
                         const py::object& source) {
  const Setting setting = setting_of(pixels, picture, changes);
  const HeldText text(source);
  std::vector<Sighting> sightings = sightings_of(setting, text);
  Outcome outcome;
  {
    const py::gil_scoped_release unlocked;
    outcome = tracker.update(setting, sightings);
  }
  Array<bool> cut_off(count(outcome.shown));
  std::transform(outcome.shown.begin(), outcome.shown.end(), cut_off.mutable_data(), [&](int i) { return sightings[i].view.cuts_off; });
  const py::tuple shown = arrays_of(shown_text(text, sightings, outcome.shown));
  return py::make_tuple(shown, cut_off, std::move(outcome));
}

}  // namespace
}  // namespace gtd::tracking

void bind_tracking(pybind11::module_& module) {
  using namespace gtd::tracking;
  pybind11::class_<Outcome>(module, "Outcome")
      .def_readonly("ids", &Outcome::ids)
      .def_readonly("resting", &Outcome::resting)
      .def_readonly("changed", &Outcome::changed)
      .def_readonly("retired", &Outcome::retired)
      .def_readonly("twins", &Outcome::twins)
      .def_readonly("holds_back", &Outcome::holds_back);
  pybind11::class_<Tracker>(module, "Tracker")
      .def(pybind11::init<Id>())
      .def("update", &update_tracker)
      .def("rename", &Tracker::rename, pybind11::arg("line_id"), pybind11::arg("another") = pybind11::none())
      .def_property_readonly("next_id", &Tracker::next_id);
}

#include <pybind11/stl.h>

#include "frames/held_image.h"
#include "geometry/held_shapes.h"
#include "tracking/tracker.h"

namespace gtd::tracking {
namespace {

py::tuple update(Tracker& tracker, const frames::Pixels& pixels, const py::object& lines, const Array<bool>& changed) {
  const Frame frame = frames::checked_image(pixels);
  const HeldShapes held(lines);
  if (count(changed) != held.view.size) throw py::value_error("`changed` needs one value for each line.");
  // This also bounds the memory of a patch.
  const float limit = 4.0f * static_cast<float>(frame.width + frame.height) + 1000;
  const auto is_near = [&](float value) { return std::abs(value) < limit; };
  if (!std::all_of(held.quads.data(), held.quads.data() + held.quads.size(), is_near)) {
    throw py::value_error("A line must lie in or near the frame.");
  }
  std::vector<Sighting> sightings;
  for (int i = 0; i < held.view.size; ++i) sightings.push_back({pose_of(held.view, i), changed.data()[i]});
  std::vector<Id> ids, retired;
  std::vector<bool> still;
  {
    const py::gil_scoped_release unlocked;
    retired = tracker.update(frame, sightings);
  }
  for (const Sighting& sighting : sightings) ids.push_back(sighting.id), still.push_back(sighting.still);
  return py::make_tuple(ids, still, retired);
}

}  // namespace
}  // namespace gtd::tracking

void bind_tracking(pybind11::module_& module) {
  using namespace gtd::tracking;
  pybind11::class_<Tracker>(module, "Tracker")
      .def(pybind11::init<Id>())
      .def("update", &update)
      .def_property_readonly("next_id", &Tracker::next_id);
}

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <tuple>

#include "tracking/tracker.h"

namespace py = pybind11;

namespace gtd::tracking {
namespace {

constexpr int kBlockSize = 32;

template <class T>
using Array = py::array_t<T, py::array::c_style | py::array::forcecast>;

int blocks_in(int pixels) { return (pixels + kBlockSize - 1) / kBlockSize; }

bool touches_change(const layout::Box& box, const Array<bool>& changed) {
  const auto block = [&](float at, int axis) {
    return std::clamp<py::ssize_t>(static_cast<py::ssize_t>(at) / kBlockSize, 0,
                                   changed.shape(axis) - 1);
  };
  const py::ssize_t first = block(box.x.low, 1), last = std::max(first, block(box.x.high, 1)) + 1;
  for (py::ssize_t y = block(box.y.low, 0); y <= block(box.y.high, 0); ++y) {
    const bool* row = changed.data() + y * changed.shape(1);
    if (std::find(row + first, row + last, true) != row + last) return true;
  }
  return false;
}

// Made once per frame rather than once per line.
struct FieldNames {
  py::str id{"id"}, box{"box"}, quad{"quad"}, polygon{"polygon"};
};

Pose pose_of_line(py::handle line, const FieldNames& names, const Frame& frame) {
  const Array<float> quad(line.attr(names.quad)), polygon(line.attr(names.polygon));
  // This also bounds the memory of a patch.
  const float limit = 4.0f * static_cast<float>(frame.width + frame.height) + 1000;
  const auto is_near = [&](float value) { return std::abs(value) < limit; };
  if (quad.size() != 8 || !std::all_of(quad.data(), quad.data() + 8, is_near)) {
    throw py::value_error("A line's quad must be four points in or near the frame.");
  }
  const auto* ribbon = reinterpret_cast<const Point*>(polygon.data());
  const int size = count(polygon) / 2;
  const float curved_height = size > 4 ? norm(ribbon[size / 4] - ribbon[size - 1 - size / 4]) : 0;
  return pose_of(reinterpret_cast<const Point*>(quad.data()), std::min(curved_height, limit));
}

// The line's id if it can keep it without a look at the pixels.
Id kept_id(py::handle line, const FieldNames& names, const Array<bool>& changed) {
  const py::object id = line.attr(names.id);
  if (id.is_none()) return kNoId;
  const auto box = line.attr(names.box).cast<std::tuple<float, float, float, float>>();
  const auto [x0, y0, x1, y1] = box;
  return touches_change({{x0, x1}, {y0, y1}}, changed) ? kNoId : id.cast<Id>();
}

py::tuple update(Tracker& tracker, const py::array_t<std::uint8_t, 0>& pixels,
                 const py::sequence& lines, const Array<bool>& changed) {
  if (pixels.ndim() != 3 || pixels.shape(2) != 3 || pixels.size() == 0 || pixels.strides(2) != 1 ||
      (pixels.shape(1) > 1 && pixels.strides(1) != 3)) {
    throw py::value_error(
        "The frame must be (H, W, 3) with packed rows, as load_image returns it.");
  }
  const Frame frame{pixels.data(), pixels.strides(0), static_cast<int>(pixels.shape(1)),
                    static_cast<int>(pixels.shape(0))};
  const int rows = blocks_in(frame.height), cols = blocks_in(frame.width);
  if (changed.ndim() != 2 || changed.shape(0) != rows || changed.shape(1) != cols) {
    throw py::value_error(py::str("This frame has ({}, {}) blocks, but `changed` has shape {}.")
                              .format(rows, cols, changed.attr("shape")));
  }
  std::vector<Sighting> sightings;
  const FieldNames names;
  for (const py::object line : lines) {
    sightings.push_back({pose_of_line(line, names, frame), kept_id(line, names, changed), false});
  }
  std::vector<Id> retired;
  {
    const py::gil_scoped_release unlocked;
    retired = tracker.update(frame, sightings);
  }
  py::list ids, still, retired_ids;
  for (const Sighting& sighting : sightings) {
    ids.append(sighting.id);
    still.append(sighting.still);
  }
  for (const Id id : retired) retired_ids.append(id);
  return py::make_tuple(ids, still, retired_ids);
}

}  // namespace
}  // namespace gtd::tracking

void bind_tracking(py::module_& module) {
  using gtd::tracking::Tracker;
  py::class_<Tracker>(module, "Tracker")
      .def(py::init<>())
      .def("update", &gtd::tracking::update)
      .def("reset", &Tracker::reset);
}

#include <pybind11/stl.h>

#include "changes/grab.h"
#include "changes/looks.h"
#include "changes/reference.h"
#include "frames/held_image.h"
#include "geometry/held_shapes.h"

namespace gtd::changes {
namespace {

using Pair = std::array<float, 2>;

Point checked_size(Pair size) {
  if (!(size[0] > 1e-3f && size[1] > 1e-3f && size[0] + size[1] < 1e7f)) throw py::value_error("A scale must be positive.");
  return {size[0], size[1]};
}

template <class Test>
Array<bool> mask_of(const Changes& changes, Test test) {
  Array<bool> mask({changes.grid.rows, changes.grid.columns});
  std::transform(changes.blocks.begin(), changes.blocks.end(), mask.mutable_data(), test);
  return mask;
}

template <Fate kLeast>
Array<bool> mask_from(const Changes& changes) {
  return mask_of(changes, [](const Block& block) { return block.fate >= kLeast; });
}

std::vector<Box> boxes_of(const py::object& source, Pair origin) {
  const HeldShapes held(source);
  std::vector<Box> boxes;
  for (int i = 0; i < held.view.size; ++i) boxes.push_back(held.view[i].box().moved({-origin[0], -origin[1]}));
  return boxes;
}

Changes update_reference(Reference& reference, const frames::Pixels& pixels, frames::ThreadPool* pool, const py::object& lines, Pair origin) {
  const Image frame = frames::checked_image(pixels);
  if (frame.width != reference.grid.frame.right || frame.height != reference.grid.frame.bottom) {
    throw py::value_error("The frame and its reference differ in size.");
  }
  const auto boxes = lines.is_none() ? std::nullopt : std::optional(boxes_of(lines, origin));
  const py::gil_scoped_release unlocked;
  return reference.update(frame, pool, boxes);
}

py::tuple glide_text(const Changes& changes, const py::object& source, Pair origin) {
  const HeldText given(source);
  const Shapes &lines = given.lines.view, &words = given.words.view;
  if (!changes.glides || count(*changes.glides) != lines.size) throw py::value_error("These lines do not glide.");
  Text text;
  std::vector<int> sources;
  for (int line = 0, word = 0; line < lines.size; ++line) {
    const Glide& glide = (*changes.glides)[line];
    const auto move = [&](Point at) { return Point{at.x, std::clamp(at.y + glide.down, glide.view.low + origin[1], glide.view.high + origin[1])}; };
    for (; word < words.size && given.line_of[word] == line; ++word) {
      if (!glide.is_gone) text.words.add(words[word], words.quad(word), words.scores[word], move), text.line_of.push_back(count(sources));
    }
    if (!glide.is_gone) text.lines.add(lines[line], lines.quad(line), lines.scores[line], move), sources.push_back(line);
  }
  Array<bool> moved(count(sources)), cut_off(count(sources));
  for (int i = 0; i < count(sources); ++i) {
    const Glide& glide = (*changes.glides)[sources[i]];
    moved.mutable_at(i) = glide.down != 0, cut_off.mutable_at(i) = glide.is_cut_off;
  }
  return py::make_tuple(arrays_of(text), array_of(sources), moved, cut_off);
}

bool update_grab(Grab& grab, const frames::Pixels& frame, bool is_rgb, frames::Pixels bgr, frames::ThreadPool* pool) {
  const frames::Canvas canvas = frames::writable(bgr);
  if (frame.ndim() != 3 || frame.shape(0) != canvas.height || frame.shape(1) != canvas.width || frame.shape(2) != 4 ||
      frame.strides(1) != 4 || frame.strides(2) != 1) {
    throw py::value_error("A grab must be as large as its copy, with packed rows of four channels.");
  }
  const py::gil_scoped_release unlocked;
  return grab.update(frame.data(), frame.strides(0), is_rgb, canvas, pool);
}

py::tuple carry_shapes(const Changes& changes, const py::object& shapes, Pair scale, float border) {
  Array<bool> torn = mask_of(changes, [](const Block&) { return false; });
  return py::make_tuple(arrays_of(changes.carry(HeldShapes(shapes).view, checked_size(scale), border, torn.mutable_data())), torn);
}

void move_maps(const Changes& changes, py::array maps, Pair block_size) {
  if (maps.ndim() != 5 || !maps.size() || maps.shape(3) != maps.shape(4) || maps.shape(3) > 256 || !(maps.flags() & py::array::c_style) ||
      maps.dtype().kind() == 'O') {
    throw py::value_error("Maps must be packed numbers of the shape (rows, columns, planes, side, side).");
  }
  const auto size = [&](int axis) { return static_cast<int>(maps.shape(axis)); };
  changes.move({static_cast<uint8_t*>(maps.mutable_data()), size(0), size(1), size(2), size(3), static_cast<int>(maps.itemsize()), checked_size(block_size)});
}

Grid grid_of(const Image& frame, const Array<bool>& mask) {
  const Grid grid(frame.width, frame.height);
  if (mask.size() != grid.size()) throw py::value_error("The mask needs one value for each block of the frame.");
  return grid;
}

void learn_looks(Looks& looks, const frames::Pixels& pixels, const Array<bool>& mask, const py::object& words, Pair origin) {
  const Image frame = frames::checked_image(pixels);
  const Grid grid = grid_of(frame, mask);
  const std::vector<Box> boxes = boxes_of(words, origin);
  for (int i = 0; i < grid.size(); ++i) {
    if (mask.data()[i]) looks.learn(frame, grid.pixels(i), boxes);
  }
}

Array<bool> confirmed_looks(Looks& looks, const frames::Pixels& pixels, const Array<bool>& mask, const py::object& words, Pair origin) {
  const Image frame = frames::checked_image(pixels);
  const Grid grid = grid_of(frame, mask);
  const std::vector<Box> boxes = boxes_of(words, origin);
  Array<bool> confirmed({grid.rows, grid.columns});
  for (int i = 0; i < grid.size(); ++i) confirmed.mutable_data()[i] = mask.data()[i] && looks.confirms(frame, grid.pixels(i), boxes);
  return confirmed;
}

}  // namespace
}  // namespace gtd::changes

void bind_changes(pybind11::module_& module) {
  namespace own = gtd::changes;
  pybind11::class_<own::Changes>(module, "Changes")
      .def_property_readonly("changed", &own::mask_from<own::Fate::kMoved>)
      .def_property_readonly("stale", &own::mask_from<own::Fate::kSeam>)
      .def_property_readonly("new", &own::mask_from<own::Fate::kNew>)
      .def_property_readonly("moving", &own::Changes::is_moving)
      .def_property_readonly("glides", [](const own::Changes& changes) { return changes.glides.has_value(); })
      .def("glide", &own::glide_text)
      .def("carry", &own::carry_shapes)
      .def("move", &own::move_maps);
  pybind11::class_<own::Reference>(module, "Reference")
      .def(pybind11::init([](const gtd::frames::Pixels& first) { return own::Reference(gtd::frames::checked_image(first)); }))
      .def("update", &own::update_reference, pybind11::arg("frame"), pybind11::arg("pool") = nullptr,
           pybind11::arg("lines") = pybind11::none(), pybind11::arg("origin") = own::Pair{});
  pybind11::class_<own::Grab>(module, "Grab")
      .def(pybind11::init<>())
      .def("update", &own::update_grab)
      .def_property_readonly("is_alpha_even", &own::Grab::is_alpha_even);
  pybind11::class_<own::Looks>(module, "Looks")
      .def(pybind11::init<>())
      .def("learn", &own::learn_looks)
      .def("confirmed", &own::confirmed_looks);
}

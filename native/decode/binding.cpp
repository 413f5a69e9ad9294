#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "decode/components.h"
#include "decode/ctpn.h"
#include "decode/east.h"
#include "decode/kernels.h"
#include "decode/regions.h"

namespace py = pybind11;
using namespace gtd::decode;

namespace {

template <class T>
using Array = py::array_t<T, py::array::c_style>;

template <class T>
Maps<T> checked_maps(const Array<T>& maps, const Array<int32_t>& blocks) {
  if (maps.ndim() != 4 || maps.shape(2) != maps.shape(3) || maps.shape(2) > 4096) {
    throw std::invalid_argument("maps must be (blocks, channels, side, side)");
  }
  if (blocks.ndim() != 2 || blocks.shape(1) != 2 || blocks.shape(0) != maps.shape(0)) {
    throw std::invalid_argument("blocks must hold one (row, column) for each map");
  }
  const auto side = std::max<py::ssize_t>(maps.shape(2), 1);
  for (py::ssize_t i = 0; i < blocks.size(); ++i) {
    if (blocks.data()[i] < 0 || blocks.data()[i] > (1 << 30) / side) {
      throw std::invalid_argument("a block's row or column is out of range");
    }
  }
  return {maps.data(), blocks.data(), static_cast<int>(maps.shape(0)), static_cast<int>(maps.shape(1)),
          static_cast<int>(maps.shape(2))};
}

py::tuple grow_kernels(const Array<uint8_t>& maps, const Array<int32_t>& blocks, int channel,
                       const Array<float>& depths, uint8_t cut, float least_score, float stride,
                       float text_share) {
  const BlockMaps view = checked_maps(maps, blocks);
  if (channel < 0 || channel + 1 >= view.channels) {
    throw std::invalid_argument("the maps lack a kernel and a distance at this channel");
  }
  const float* table = depths.data();
  auto usable = [](float length) { return length > 1e-3f && length < 1e6f; };
  if (depths.size() != 256 || !std::all_of(table, table + 256, usable) || !usable(stride)) {
    throw std::invalid_argument("the stride and each of 256 depths must be positive");
  }
  Outlines found;
  {
    py::gil_scoped_release released;
    found = grow_outlines(view, {channel, table, cut, least_score, stride, text_share});
  }
  const auto count = static_cast<py::ssize_t>(found.scores.size());
  const py::ssize_t two = 2, four = 4;
  auto floats = [](const std::vector<Point>& points) { return reinterpret_cast<const float*>(points.data()); };
  return py::make_tuple(Array<float>({static_cast<py::ssize_t>(found.points.size()), two}, floats(found.points)),
                        Array<int32_t>(count + 1, found.starts.data()),
                        Array<float>({count, four, two}, floats(found.quads)),
                        Array<float>(count, found.scores.data()));
}

// The quads and scores of the boxes that `find` gives, which runs without the GIL.
template <class Find>
py::tuple found_by(Find find) {
  std::vector<ScoredBox> boxes;
  {
    py::gil_scoped_release released;
    boxes = find();
  }
  const auto count = static_cast<py::ssize_t>(boxes.size());
  Array<float> quads({count, py::ssize_t{4}, py::ssize_t{2}}), scores(count);
  float *coordinate = quads.mutable_data(), *score = scores.mutable_data();
  for (const ScoredBox& box : boxes) {
    for (const Point corner : box.corners) *coordinate++ = corner.x, *coordinate++ = corner.y;
    *score++ = box.score;
  }
  return py::make_tuple(quads, scores);
}

py::tuple unclip_regions(const Array<uint8_t>& maps, const Array<int32_t>& blocks, uint8_t cut, bool dilate,
                         float least_score, float unclip, float stride) {
  const BlockMaps view = checked_maps(maps, blocks);
  if (view.channels != 1) throw std::invalid_argument("the maps must have one channel");
  return found_by([&] { return box_regions(view, {cut, dilate, least_score, unclip, stride}); });
}

py::tuple east_boxes(const Array<float>& maps, const Array<int32_t>& blocks, float cut, float least_score,
                     float overlap, float stride) {
  const Maps<float> view = checked_maps(maps, blocks);
  if (view.channels != kEastChannels) throw std::invalid_argument("the maps must have six channels");
  return found_by([&] { return merge_rotated_boxes(view, {cut, least_score, overlap, stride}); });
}

py::tuple ctpn_lines(const Array<float>& maps, const Array<int32_t>& blocks, const std::vector<float>& anchors,
                     float cut, float least_score, float stride, int reach) {
  const Maps<float> view = checked_maps(maps, blocks);
  if (static_cast<size_t>(view.channels) != kCtpnQuantities * anchors.size()) {
    throw std::invalid_argument("the maps must have four channels for each anchor");
  }
  return found_by([&] { return join_slices(view, {anchors, cut, least_score, stride, reach}); });
}

}  // namespace

void bind_decode(py::module_& module) {
  module.def("grow_kernels", &grow_kernels, py::arg("maps"), py::arg("blocks"), py::arg("channel"),
             py::arg("depths"), py::arg("cut"), py::arg("least_score"), py::arg("stride"), py::arg("text_share"),
             "Points, starts, quads and scores of the text whose kernels lie above `cut`. The last map "
             "gives `text_share` of a score.");
  module.def("unclip_regions", &unclip_regions, py::arg("maps"), py::arg("blocks"), py::arg("cut"),
             py::arg("dilate"), py::arg("least_score"), py::arg("unclip"), py::arg("stride"),
             "Quads and scores of the regions above `cut`, each grown by the ratio `unclip`.");
  module.def("merge_rotated_boxes", &east_boxes, py::arg("maps"), py::arg("blocks"), py::arg("cut"),
             py::arg("least_score"), py::arg("overlap"), py::arg("stride"),
             "Quads and scores from EAST's score and geometry maps.");
  module.def("join_slices", &ctpn_lines, py::arg("maps"), py::arg("blocks"), py::arg("anchors"), py::arg("cut"),
             py::arg("least_score"), py::arg("stride"), py::arg("reach"),
             "Quads and scores of the lines that CTPN's slices make.");
}

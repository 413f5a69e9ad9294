#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "decode/ctpn.h"
#include "decode/east.h"
#include "decode/held_maps.h"
#include "decode/kernels.h"
#include "decode/regions.h"
#include "engine/share_out.h"

namespace gtd::decode {
namespace {

// The arrays of the shapes that `find` gives, which runs without the GIL.
template <class Find>
py::tuple found_by(Find find) {
  NewShapes found;
  {
    py::gil_scoped_release released;
    found = find();
  }
  return arrays_of(found);
}

py::tuple grow_kernels(const Array<uint8_t>& maps, const Array<int32_t>& blocks, const Array<float>& depths,
                       uint8_t cut, std::array<float, 2> least_scores, float stride, float text_share,
                       engine::ThreadPool* pool) {
  constexpr int kWorthAThread = 24;  // blocks
  const BlockMaps view = checked_kernel_maps(maps, blocks);
  const float* table = checked_depths(depths);
  if (!is_usable_length(stride)) throw std::invalid_argument("the stride must be positive");
  NewShapes found[2];
  {
    py::gil_scoped_release released;
    const auto grow = [&](int first, int end) {
      for (int i = first; i < end; ++i)
        found[i] = grow_outlines(view, {2 * i, table, cut, least_scores[i], stride, text_share});
    };
    engine::share_out(view.count < kWorthAThread ? nullptr : pool, 2, 1, grow, 1);
  }
  return py::make_tuple(arrays_of(found[0]), arrays_of(found[1]));
}

py::tuple regions(const Array<uint8_t>& maps, const Array<int32_t>& blocks, uint8_t cut, bool dilate) {
  const BlockMaps view = checked_maps(maps, blocks);
  if (view.channels != 1) throw std::invalid_argument("the maps must have one channel");
  Regions found;
  {
    py::gil_scoped_release released;
    found = find_regions(view, cut, dilate);
  }
  const auto* points = reinterpret_cast<const float*>(found.points.data());
  return py::make_tuple(Array<float>({count(found.points), 2}, points), array_of(found.starts));
}

Array<float> means(const Array<uint8_t>& maps, const Array<int32_t>& blocks, const Array<float>& quads) {
  const BlockMaps view = checked_maps(maps, blocks);
  if (view.channels != 1 || quads.size() % 8) throw std::invalid_argument("expected one map, and quads");
  const auto* first = reinterpret_cast<const std::array<Point, 4>*>(checked_points(quads));
  return array_of(means_under(view, {first, first + quads.size() / 8}));
}

py::tuple east_boxes(const Array<float>& maps, const Array<int32_t>& blocks, float cut, float least_score,
                     float agreement, float overlap, float stride) {
  const Maps<float> view = checked_maps(maps, blocks);
  if (view.channels != kEastChannels) throw std::invalid_argument("the maps must have six channels");
  return found_by([&] { return merge_rotated_boxes(view, {cut, least_score, agreement, overlap, stride}); });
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
}  // namespace gtd::decode

void bind_decode(pybind11::module_& module) {
  using namespace gtd::decode;
  namespace py = pybind11;
  module.def("grow_kernels", &grow_kernels, py::arg("maps"), py::arg("blocks"), py::arg("depths"), py::arg("cut"),
             py::arg("least_scores"), py::arg("stride"), py::arg("text_share"), py::arg("pool"),
             "Shapes of the words, and of the lines, whose kernels lie above `cut`. The last map "
             "gives `text_share` of a score.");
  module.def("find_regions", &regions);
  module.def("means_under", &means);
  module.def("merge_rotated_boxes", &east_boxes, py::arg("maps"), py::arg("blocks"), py::arg("cut"),
             py::arg("least_score"), py::arg("agreement"), py::arg("overlap"), py::arg("stride"),
             "Shapes from EAST's score and geometry maps.");
  module.def("join_slices", &ctpn_lines, py::arg("maps"), py::arg("blocks"), py::arg("anchors"), py::arg("cut"),
             py::arg("least_score"), py::arg("stride"), py::arg("reach"),
             "Shapes of the lines that CTPN's slices make.");
}

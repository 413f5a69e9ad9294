#include "decode/held_maps.h"
#include "frames/held_image.h"
#include "zoom/windows.h"

namespace gtd::zoom {
namespace {

template <class Work>
auto unlocked(Work work) {
  const py::gil_scoped_release released;
  return work();
}

// `detect` is given a sheet and the mask of its blocks, and returns their maps.
void look_closer(const frames::Pixels& pixels, py::array_t<uint8_t, py::array::c_style> samples, const Array<int32_t>& blocks,
                 const py::object& settings, float thinnest, const Array<float>& depths, uint8_t cut, float text_share,
                 const py::function& detect, engine::ThreadPool* pool) {
  const frames::Image image = frames::checked_image(pixels);
  const decode::BlockMaps maps = decode::checked_kernel_maps(samples, blocks);
  const auto setting = [&](const char* name) { return settings.attr(name).cast<float>(); };
  const decode::KernelSettings kernels{0, decode::checked_depths(depths), cut, 0, float(frames::kBlock) / float(maps.side), text_share};
  const Rules rules{kernels, setting("factor"), setting("hopeless"), setting("sure"), setting("dip"),
                    setting("tallest"), setting("margin"), setting("weight"), int(setting("page_words")), int(setting("most_blocks")), thinnest};
  if (maps.side < 2 || !(rules.factor >= 1 && rules.factor <= 4 && rules.margin >= 0 && rules.margin <= 64)) {
    throw py::value_error("The maps are too coarse, or the factor or the margin is out of range.");
  }
  const Windows windows = unlocked([&] { return Windows(maps, rules); });
  if (!windows.blocks) return;

  frames::Pixels sheet({windows.rows * frames::kBlock, windows.columns * frames::kBlock, int(frames::kChannels)});
  Array<bool> mask({windows.rows, windows.columns});
  const frames::Canvas canvas = frames::writable(sheet);
  bool* used = mask.mutable_data();
  std::fill_n(used, mask.size(), false);
  unlocked([&] { windows.draw(image, canvas, used, pool); });
  const Array<uint8_t> seen(detect(sheet, mask));
  if (size_t(seen.size()) != maps.plane() * maps.channels * windows.blocks) throw py::value_error("Each block of the sheet needs its maps.");
  uint8_t* written = samples.mutable_data();
  unlocked([&] { windows.blend(seen.data(), maps, written); });
}

}  // namespace
}  // namespace gtd::zoom

void bind_zoom(pybind11::module_& module) {
  namespace py = pybind11;
  module.def("look_closer", &gtd::zoom::look_closer, py::arg("image").noconvert(), py::arg("maps").noconvert(), py::arg("blocks"),
             py::arg("settings"), py::arg("thinnest"), py::arg("depths"), py::arg("cut"), py::arg("text_share"),
             py::arg("detect"), py::arg("pool"));
}

// Maps on a list of blocks, as the bindings take them.
#pragma once

#include <stdexcept>

#include "decode/components.h"
#include "geometry/held_shapes.h"

namespace gtd::decode {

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

inline BlockMaps checked_kernel_maps(const Array<uint8_t>& maps, const Array<int32_t>& blocks) {
  const BlockMaps view = checked_maps(maps, blocks);
  if (view.channels < 4) throw std::invalid_argument("the maps lack a kernel and a distance for words and for lines");
  return view;
}

inline bool is_usable_length(float length) { return length > 1e-3f && length < 1e6f; }

inline const float* checked_depths(const Array<float>& depths) {
  if (depths.size() != 256 || !std::all_of(depths.data(), depths.data() + 256, is_usable_length)) {
    throw std::invalid_argument("each of 256 depths must be positive");
  }
  return depths.data();
}

}  // namespace gtd::decode

// An array of pixels, as the bindings take it.
#pragma once

#include <pybind11/numpy.h>

#include <stdexcept>

#include "frames/frames.h"

namespace gtd::frames {

using Pixels = pybind11::array_t<uint8_t, 0>;

inline Image checked_image(const Pixels& array) {
  if (array.ndim() != 3 || array.shape(2) != kChannels || array.size() == 0 || array.strides(2) != 1 ||
      (array.shape(1) > 1 && array.strides(1) != kChannels) || array.size() / kChannels >= (1 << 30)) {
    throw std::invalid_argument("an image must be (height, width, 3) bytes with packed rows");
  }
  return {array.data(), static_cast<int>(array.shape(0)), static_cast<int>(array.shape(1)), array.strides(0)};
}

inline Canvas writable(Pixels& array) {
  const Image image = checked_image(array);
  return {array.mutable_data(), image.height, image.width, image.row_stride};
}

}  // namespace gtd::frames

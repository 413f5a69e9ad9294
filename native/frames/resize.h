// Bilinear resizing, with OpenCV's sample positions and fixed-point arithmetic: a converted model
// then sees the pixels that it saw at its source.
#pragma once

#include "frames/frames.h"

namespace gtd::frames {

void resize(const Image& image, const Canvas& resized);

}  // namespace gtd::frames

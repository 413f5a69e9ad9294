// A close-up: the middle of a shape and its surroundings, level and at one text height.
#pragma once

#include "frames/frames.h"
#include "geometry/points.h"

namespace gtd::verifier {

// `outline` is a quad or a ribbon. What lies beyond the image is grey.
void draw_close_up(const frames::Image& image, Outline outline, float text_height, const frames::Canvas& canvas);

}  // namespace gtd::verifier

// Cutting a shape out straight: for crops, close-ups and the reader's strips.
#pragma once

#include "frames/frames.h"
#include "geometry/track.h"

namespace gtd::reading {

using frames::Canvas;
using frames::Colour;
using frames::Image;

// In pixels of the image, on each side.
struct Margins {
  float along, across;
};

// The size of a crop for a recogniser: the image's own, unless the text is huge.
struct Crop {
  Crop(const Track& track, bool padded);

  Margins margins{0, 0};
  int height, width;
};

// Fills `canvas` with the track and its margins. Beyond the image lies `outside`, or else the ground
// round the track: repeating the edge would smear ink that touches it.
void straighten(const Image& image, const Track& track, Margins margins, const Canvas& canvas,
                const Colour* outside = nullptr);

}  // namespace gtd::reading

// What the pixels of a line tell, beside what the network does.
#pragma once

#include <optional>

#include "frames/frames.h"
#include "geometry/bar.h"

namespace gtd::selection {

// The searched pixels, at their place in the image.
struct Pixels {
  frames::Image image;
  int left, top;

  // The green of the nearest one.
  std::uint8_t at(int x, int y) const {
    return image.at(std::clamp(x - left, 0, image.width - 1), std::clamp(y - top, 0, image.height - 1))[1];
  }
  std::uint8_t at(Point place) const { return at(int(place.x), int(place.y)); }
};

struct Ink {
  float paper, contrast;
  float sharpness;  // the share of the contrast that an edge crosses in one step
  float height;
};

struct Inspection {
  std::size_t fingerprint;     // of the line's words, wherever they are
  float range;                 // a quick, low estimate of its contrast
  std::vector<bool> unspaced;  // for each word, whether it is one with the word before
  std::optional<Ink> ink;      // measured only where it decides
};

// Of each line of an image. A stream keeps them for its next frame.
struct Inspections {
  std::vector<Inspection> lines;
};

}  // namespace gtd::selection

// Cutting a shape out straight: for crops, close-ups and the reader's strips.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "frames/frames.h"
#include "geometry/points.h"

namespace gtd::reading {

using frames::Canvas;
using frames::Image;

using Colour = std::array<std::uint8_t, 3>;

struct Rung {
  Point top, bottom;
};

// A ribbon in reading position: its first side is the text's top, from its start to its end.
class Track {
 public:
  explicit Track(Outline ribbon);

  float length() const { return stations_.back(); }
  float thickness() const { return thickness_; }
  // The cut at this distance from the start. Beyond the ends, the end pieces go on.
  Rung at(float along) const;

 private:
  Outline ribbon_;
  std::vector<float> stations_;
  float thickness_ = 0;
};

// In pixels of the image, on each side.
struct Margins {
  float along, across;
};

// Fills `canvas` with the track and its margins. Beyond the image lies `outside`, or by default the
// ground round the track: repeating the edge would smear ink that touches it.
void straighten(const Image& image, const Track& track, Margins margins, const Canvas& canvas,
                std::optional<Colour> outside = {});

}  // namespace gtd::reading

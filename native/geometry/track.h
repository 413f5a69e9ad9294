// Distances along a line of text, straight or curved.
#pragma once

#include "geometry/points.h"

namespace gtd {

struct Rung {
  Point top, bottom;
};

// A ribbon in reading position: its first side is the text's top, from its start to its end.
class Track {
 public:
  explicit Track(Outline ribbon);

  float length() const { return stations_.back(); }
  float thickness() const { return thickness_; }
  // Whether it is a rectangle that runs along the image's rows.
  bool is_level() const;
  // The cut at this distance from the start. Beyond the ends, the end pieces go on.
  Rung at(float along) const;
  // The distance of the place nearest to a point.
  float station_of(Point point) const;
  Point direction_at(float along) const;
  // Adds the part between two distances, and the quad around it, with a score of 1.
  void cut(float from, float to, NewShapes& pieces) const;

 private:
  Point middle(int rung) const;

  Outline ribbon_;
  std::vector<float> stations_;
  float thickness_ = 0;
};

// From a ribbon's start to its end, twice over.
inline Point chord(Outline ribbon) {
  const Point* p = ribbon.points;
  return p[ribbon.size / 2 - 1] + p[ribbon.size / 2] - (p[0] + p[ribbon.size - 1]);
}

// Adds a shape so that it starts along `direction`: a quad by any side, a ribbon by either end.
void add_facing(const Shapes& shapes, int index, Point direction, NewShapes& faced);

}  // namespace gtd

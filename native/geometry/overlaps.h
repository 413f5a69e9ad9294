// Areas of outlines and of their intersections.
#pragma once

#include "geometry/points.h"

namespace gtd {

struct Overlap {
  int a, b;
  float area;
};

float area(Outline outline);

// Keeps its buffers from one pair to the next.
class Clipper {
 public:
  float shared_area(Outline a, Outline b);

 private:
  float area_inside(Outline subject, Outline window);

  std::vector<Point> kept_, next_;
};

// Every pair that shares some area, by rising `a`, in O((A + B) log B + pairs).
std::vector<Overlap> find_overlaps(const Shapes& a, const Shapes& b);

}  // namespace gtd

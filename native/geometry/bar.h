// The way that text runs, and how high it is, as far as its outline tells.
#pragma once

#include <array>
#include <utility>

#include "geometry/points.h"

namespace gtd {

// A unit vector or its opposite: downwards within 15 degrees of the vertical, else rightwards.
inline Point readable(Point axis) {
  return (std::abs(axis.y) >= 0.9659f ? axis.y : axis.x) < 0 ? axis * -1 : axis;
}

// A quad as a rectangle of text.
struct Bar {
  Point centre;
  Point direction;  // unit vector: along the long side if `directed`, else along the more level one
  float length, height;
  bool directed;  // whether the shape shows its direction. A lone "1" is tall but not vertical.

  explicit Bar(const Point* quad) : centre((quad[0] + quad[1] + quad[2] + quad[3]) * 0.25f) {
    Point along = (quad[1] - quad[0] + (quad[2] - quad[3])) * 0.5f;
    Point across = (quad[3] - quad[0] + (quad[2] - quad[1])) * 0.5f;
    if (norm(along) < norm(across)) std::swap(along, across);
    const bool steep = std::abs(along.y) > std::abs(along.x);
    directed = norm(along) > (steep ? 2.5f : 1.5f) * norm(across);
    if (steep && !directed) std::swap(along, across);
    length = norm(along), height = norm(across);
    direction = length > 0 ? readable(along * (1 / length)) : Point{1, 0};
  }

  // The short side. The networks choose their pyramid level by it, whichever way the text runs.
  float thickness() const { return std::min(length, height); }

  // Where it lies along a unit vector.
  Span extent(Point axis) const {
    const float middle = dot(centre, axis);
    const float half = (length * std::abs(dot(direction, axis)) + height * std::abs(cross(direction, axis))) / 2;
    return {middle - half, middle + half};
  }
};

// The rectangle over `x` along a direction and `y` across it, clockwise from its top left as seen.
inline std::array<Point, 4> quad_over(Point direction, Span x, Span y) {
  const auto at = [&](float along, float across) { return direction * along + turned_clockwise(direction) * across; };
  std::array quad{at(x.low, y.low), at(x.high, y.low), at(x.high, y.high), at(x.low, y.high)};
  if (std::abs(direction.y) > direction.x) std::rotate(quad.begin(), quad.begin() + (direction.y > 0 ? 3 : 1), quad.end());
  return quad;
}

// A ribbon's is the mean of its rungs.
inline float text_height(Outline outline) {
  if (outline.size == 4) return Bar(outline.points).height;
  float rungs = 0;
  for (int i = 0; i < outline.size; ++i) rungs += norm(outline.points[i] - outline.points[outline.size - 1 - i]);
  return rungs / static_cast<float>(outline.size);
}

// Whether a line reaches either end of what shows it. A letter that is mostly cut away is not
// found, so its box may end a little short.
inline bool reaches_end(Span line, Span view, float thickness) {
  return std::min(line.low - view.low, view.high - line.high) < std::max(thickness / 8, 1.0f);
}

inline float thickness(Outline outline) {
  return outline.size == 4 ? Bar(outline.points).thickness() : text_height(outline);
}

}  // namespace gtd

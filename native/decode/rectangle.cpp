#include "decode/rectangle.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gtd::decode {
namespace {

bool turns_clockwise(Point a, Point b, Point c) {
  const Point first = b - a, second = c - a;
  return static_cast<double>(first.x) * second.y > static_cast<double>(first.y) * second.x;
}

// Andrew's monotone chain. The first point comes again at the end.
std::vector<Point> convex_hull(std::vector<Point> points) {
  std::sort(points.begin(), points.end(), [](Point a, Point b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
  std::vector<Point> hull;
  auto extend = [&](auto point, auto end) {
    const size_t least = std::max<size_t>(hull.size(), 1);
    for (; point != end; ++point) {
      while (hull.size() > least && !turns_clockwise(hull[hull.size() - 2], hull.back(), *point)) hull.pop_back();
      hull.push_back(*point);
    }
  };
  extend(points.begin(), points.end());
  extend(points.rbegin() + 1, points.rend());
  return hull;
}

Rectangle rectangle_along(const std::vector<Point>& hull, Point right) {
  const Point down = across(right);
  float x0 = dot(hull[0], right), x1 = x0, y0 = dot(hull[0], down), y1 = y0;
  for (const Point point : hull) {
    x0 = std::min(x0, dot(point, right)), x1 = std::max(x1, dot(point, right));
    y0 = std::min(y0, dot(point, down)), y1 = std::max(y1, dot(point, down));
  }
  return {right * ((x0 + x1) / 2) + down * ((y0 + y1) / 2), right, x1 - x0, y1 - y0};
}

}  // namespace

std::array<Point, 4> Rectangle::corners() const {
  const Point x = right * (width / 2), y = across(right) * (height / 2);
  return {centre - x - y, centre + x - y, centre + x + y, centre - x + y};
}

// One side of the tightest rectangle lies on an edge of the hull.
Rectangle tightest_rectangle(std::vector<Point> points) {
  const std::vector<Point> hull = convex_hull(std::move(points));
  Rectangle best = rectangle_along(hull, {1, 0});
  for (size_t i = 0; i + 1 < hull.size(); ++i) {
    Point edge = hull[i + 1] - hull[i];
    if (edge.x == 0 || edge.y == 0) continue;
    if (std::abs(edge.y) > std::abs(edge.x)) edge = across(edge);
    const Rectangle candidate = rectangle_along(hull, edge * (std::copysign(1.f, edge.x) / std::sqrt(dot(edge, edge))));
    if (candidate.width * candidate.height < best.width * best.height) best = candidate;
  }
  return best;
}

}  // namespace gtd::decode

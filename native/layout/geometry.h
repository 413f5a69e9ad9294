// Points, outlines and reading directions. As in the image, y points down.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace gtd::layout {

constexpr float kInfinity = std::numeric_limits<float>::infinity();

struct Point {
  float x, y;
};

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
inline float dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline float cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline float norm(Point a) { return std::sqrt(dot(a, a)); }
inline Point turned_clockwise(Point a) { return {-a.y, a.x}; }

// A unit vector or its opposite: downwards within 15 degrees of the vertical, else rightwards.
inline Point readable(Point axis) {
  return (std::abs(axis.y) >= 0.9659f ? axis.y : axis.x) < 0 ? axis * -1 : axis;
}

template <class Container>
int count(const Container& items) {
  return static_cast<int>(items.size());
}

// An interval; empty until something is added.
struct Span {
  float low = kInfinity, high = -kInfinity;

  float size() const { return high - low; }
  float middle() const { return (low + high) / 2; }
  // Negative for the gap between two spans that do not meet.
  float overlap(Span other) const { return std::min(high, other.high) - std::max(low, other.low); }
  Span shrunk(float margin) const { return {low + margin, high - margin}; }
  void add(Span other) { *this = {std::min(low, other.low), std::max(high, other.high)}; }
};

struct Box {
  Span x, y;

  bool meets(const Box& other) const { return x.overlap(other.x) > 0 && y.overlap(other.y) > 0; }
  void add(const Box& other) {
    x.add(other.x);
    y.add(other.y);
  }
};

struct Outline {
  const Point* points;
  int size;

  Box box() const {
    Box box;
    for (int i = 0; i < size; ++i)
      box.add({{points[i].x, points[i].x}, {points[i].y, points[i].y}});
    return box;
  }
};

// A view of gtd_sdk.geometry.shapes.Shapes.
struct Shapes {
  const Point* points;
  const std::int32_t* starts;
  const Point* quads;
  const float* scores;
  int size;

  Outline operator[](int i) const { return {points + starts[i], starts[i + 1] - starts[i]}; }
};

// A quad as a rectangle.
struct Bar {
  Point centre;
  Point direction;  // unit vector along the long side, the way that text on it would be read
  float length, thickness;

  explicit Bar(const Point* quad) {
    centre = (quad[0] + quad[1] + quad[2] + quad[3]) * 0.25f;
    const Point first = (quad[1] - quad[0] + (quad[2] - quad[3])) * 0.5f;
    const Point second = (quad[3] - quad[0] + (quad[2] - quad[1])) * 0.5f;
    const float first_size = norm(first), second_size = norm(second);
    length = std::max(first_size, second_size);
    thickness = std::min(first_size, second_size);
    const Point longer = first_size >= second_size ? first : second;
    direction = length > 0 ? readable(longer * (1 / length)) : Point{1, 0};
  }

  // Whether the shape shows which way the text runs. A lone "1" is tall but not vertical.
  bool is_directed() const {
    return length > (std::abs(direction.y) > std::abs(direction.x) ? 2.5f : 1.5f) * thickness;
  }
};

// Reorders `values`, which must not be empty.
inline float quantile(std::vector<float>& values, float share) {
  const auto at = values.begin() + static_cast<int>(share * static_cast<float>(values.size()));
  std::nth_element(values.begin(), at, values.end());
  return *at;
}

inline float median(std::vector<float>& values) { return quantile(values, 0.5f); }

}  // namespace gtd::layout

// Points, boxes and outlines. As in the image, y points down.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace gtd {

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
  // Whether no side is further than `reach` from the other's.
  bool is_near(const Box& other, float reach) const {
    const auto gap = [](Span a, Span b) { return std::max(std::abs(a.low - b.low), std::abs(a.high - b.high)); };
    return std::max(gap(x, other.x), gap(y, other.y)) <= reach;
  }
  Box moved(Point by) const { return {{x.low + by.x, x.high + by.x}, {y.low + by.y, y.high + by.y}}; }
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
  const Point* quad(int i) const { return quads + std::ptrdiff_t{4} * i; }
};

// Shapes that are being collected.
struct NewShapes {
  std::vector<Point> points, quads;
  std::vector<std::int32_t> starts{0};
  std::vector<float> scores;

  Shapes view() const { return {points.data(), starts.data(), quads.data(), scores.data(), count(scores)}; }

  // Adds an outline and its quad, with `move` applied to each point.
  template <class Move>
  void add(Outline outline, const Point* quad, float score, Move move) {
    for (int k = 0; k < outline.size; ++k) points.push_back(move(outline.points[k]));
    for (int k = 0; k < 4; ++k) quads.push_back(move(quad[k]));
    starts.push_back(count(points));
    scores.push_back(score);
  }
  void add(Outline outline, const Point* quad, float score) {
    add(outline, quad, score, [](Point point) { return point; });
  }
  void add_quad(const Point* quad, float score) { add({quad, 4}, quad, score); }
  void add(const Shapes& shapes, int i, float score) { add(shapes[i], shapes.quad(i), score); }

  // For a shape whose outline is its quad.
  void set_quad(int i, const Point* quad) {
    std::copy_n(quad, 4, points.begin() + starts[i]);
    std::copy_n(quad, 4, quads.begin() + std::ptrdiff_t{4} * i);
  }
};

// Lines and their words, as gtd_sdk.geometry.text.TextShapes holds them.
struct Text {
  NewShapes lines, words;    // the words line after line, in their order along it
  std::vector<int> line_of;  // each word

  Shapes words_of(int line) const {
    const auto [first, last] = std::equal_range(line_of.begin(), line_of.end(), line);
    const int start = static_cast<int>(first - line_of.begin());
    const Shapes all = words.view();
    return {all.points, all.starts + start, all.quad(start), all.scores + start, static_cast<int>(last - first)};
  }
};

// Reorders `values`, which must not be empty.
inline float quantile(std::vector<float>& values, float share) {
  const auto at = values.begin() + static_cast<int>(share * static_cast<float>(values.size()));
  std::nth_element(values.begin(), at, values.end());
  return *at;
}

inline float median(std::vector<float>& values) { return quantile(values, 0.5f); }

}  // namespace gtd

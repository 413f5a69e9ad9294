#include "geometry/track.h"

namespace gtd {

Track::Track(Outline ribbon) : ribbon_(ribbon), stations_{0} {
  const int rungs = ribbon.size / 2;
  for (int i = 0; i < rungs; ++i) {
    const Point top = ribbon.points[i], bottom = ribbon.points[ribbon.size - 1 - i];
    if (i) stations_.push_back(stations_.back() + std::max(norm(middle(i) - middle(i - 1)), 0.01f));
    thickness_ += norm(bottom - top) / float(rungs);
  }
  thickness_ = std::max(thickness_, 1.f);
}

bool Track::is_level() const {
  const Point* p = ribbon_.points;
  return ribbon_.size == 4 && p[0].y == p[1].y && p[2].y == p[3].y && p[0].x == p[3].x && p[1].x == p[2].x;
}

Rung Track::at(float along) const {
  const auto next = std::upper_bound(stations_.begin() + 1, stations_.end() - 1, along);
  const int i = int(next - stations_.begin()) - 1;
  const float share = (along - stations_[i]) / std::max(*next - stations_[i], 0.01f);
  const Point *top = ribbon_.points + i, *bottom = ribbon_.points + ribbon_.size - 1 - i;
  return {top[0] + (top[1] - top[0]) * share, bottom[0] + (bottom[-1] - bottom[0]) * share};
}

Point Track::middle(int rung) const {
  return (ribbon_.points[rung] + ribbon_.points[ribbon_.size - 1 - rung]) * 0.5f;
}

float Track::station_of(Point point) const {
  float station = 0, least = kInfinity;
  for (int i = 0, last = count(stations_) - 2; i <= last; ++i) {
    const float size = std::max(stations_[i + 1] - stations_[i], 0.01f);
    const Point ahead = (middle(i + 1) - middle(i)) * (1 / size);
    const float along = std::clamp(dot(point - middle(i), ahead), 0.f, size);
    const float distance = norm(middle(i) + ahead * along - point);
    if (distance < least) least = distance, station = stations_[i] + along;
  }
  return station;
}

Point Track::direction_at(float along) const {
  const Rung before = at(along - 1), after = at(along + 1);
  const Point step = after.top - before.top + (after.bottom - before.bottom);
  return step * (1 / std::max(norm(step), 1e-6f));
}

void Track::cut(float from, float to, NewShapes& pieces) const {
  from = std::clamp(from, 0.f, length()), to = std::clamp(to, from, length());
  std::vector<Rung> rungs{at(from)};
  for (const float station : stations_)
    if (station > from + thickness_ / 2 && station < to - thickness_ / 2) rungs.push_back(at(station));
  rungs.push_back(at(to));
  std::vector<Point> points;
  for (const Rung& rung : rungs) points.push_back(rung.top);
  for (auto rung = rungs.rbegin(); rung != rungs.rend(); ++rung) points.push_back(rung->bottom);

  Point quad[4];
  std::copy_n(points.begin(), 4, quad);
  if (points.size() > 4) {
    const Point ahead = direction_at((from + to) / 2), down = turned_clockwise(ahead);
    Box box;
    for (const Point p : points) box.add({{dot(p, ahead), dot(p, ahead)}, {dot(p, down), dot(p, down)}});
    for (int i = 0; i < 4; ++i)
      quad[i] = ahead * (i % 3 ? box.x.high : box.x.low) + down * (i < 2 ? box.y.low : box.y.high);
  }
  pieces.add({points.data(), count(points)}, quad, 1);
}

void add_facing(const Shapes& shapes, int index, Point direction, NewShapes& faced) {
  const auto agreement = [&](Point way) { return dot(way, direction) / std::max(norm(way), 1e-6f); };
  faced.add(shapes, index, shapes.scores[index]);
  const auto quad = faced.quads.end() - 4, outline = faced.points.end() - shapes[index].size;
  const auto along_side = [&](int i) {
    return agreement(quad[(i + 1) % 4] - quad[i] + (quad[(i + 2) % 4] - quad[(i + 3) % 4]));
  };
  int start = 0;
  for (int i = 1; i < 4; ++i)
    if (along_side(i) > along_side(start)) start = i;
  std::rotate(quad, quad + start, faced.quads.end());
  const int half = shapes[index].size / 2;
  if (half == 2) {
    std::rotate(outline, outline + start, faced.points.end());
  } else if (agreement(chord(shapes[index])) < -0.3f) {
    std::rotate(outline, outline + half, faced.points.end());
  }
}

}  // namespace gtd

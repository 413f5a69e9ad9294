#include "geometry/overlaps.h"

namespace gtd {
namespace {

// Positive when clockwise. Measured from the first point, to keep precision far from the origin.
float signed_area(Outline outline) {
  const Point* p = outline.points;
  float twice = 0;
  for (int i = 2; i < outline.size; ++i) twice += cross(p[i - 1] - p[0], p[i] - p[0]);
  return twice / 2;
}

bool is_upright_rectangle(Outline outline) {
  const Point* p = outline.points;
  return outline.size == 4 && p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y &&
         p[3].x == p[0].x;
}

bool is_convex_clockwise_quad(Outline outline) {
  const Point* p = outline.points;
  if (outline.size != 4) return false;
  for (int i = 0; i < 4; ++i) {
    if (cross(p[(i + 1) % 4] - p[i], p[(i + 2) % 4] - p[(i + 1) % 4]) <= 0) return false;
  }
  return true;
}

// A balanced tree of bounding boxes. Unlike a grid, it suits any mix of sizes.
class BoxTree {
 public:
  explicit BoxTree(const Shapes& shapes) {
    std::vector<Node> leaves;
    for (int i = 0; i < shapes.size; ++i) leaves.push_back({shapes[i].box(), i, 0});
    nodes_.reserve(2 * leaves.size());
    if (!leaves.empty()) build(leaves.data(), leaves.data() + leaves.size());
  }

  template <class Visit>
  void for_each_meeting(const Box& box, Visit visit) const {
    for (int at = 0; at < count(nodes_);) {
      const Node& node = nodes_[at];
      const bool meets = node.box.meets(box);
      if (meets && node.shape >= 0) visit(node.shape, node.box);
      at = meets ? at + 1 : node.after;
    }
  }

 private:
  struct Node {
    Box box;
    int shape;  // -1 for an inner node
    int after;  // the first node outside this subtree
  };

  void build(Node* first, Node* last) {
    const int self = count(nodes_);
    nodes_.push_back(*first);
    if (last - first > 1) {
      Box all;
      float widths = 0, heights = 0;
      for (const Node* leaf = first; leaf != last; ++leaf) {
        all.add(leaf->box);
        widths += leaf->box.x.size();
        heights += leaf->box.y.size();
      }
      // Split the axis along which more boxes would fit side by side.
      const auto axis = all.x.size() * heights > all.y.size() * widths ? &Box::x : &Box::y;
      Node* middle = first + (last - first) / 2;
      std::nth_element(first, middle, last, [axis](const Node& a, const Node& b) {
        return (a.box.*axis).middle() < (b.box.*axis).middle();
      });
      nodes_[self] = {all, -1, 0};
      build(first, middle);
      build(middle, last);
    }
    nodes_[self].after = count(nodes_);
  }

  std::vector<Node> nodes_;  // in preorder
};

}  // namespace

float Clipper::shared_area(Outline a, Outline b) {
  if (is_convex_clockwise_quad(b)) return std::abs(area_inside(a, b));
  // Any simple polygon is the signed sum of a fan of triangles.
  float total = 0;
  for (int i = 2; i < b.size; ++i) {
    Point triangle[] = {b.points[0], b.points[i - 1], b.points[i]};
    const float turn = signed_area({triangle, 3});
    if (turn < 0) std::swap(triangle[1], triangle[2]);
    if (turn != 0) total += (turn < 0 ? -1 : 1) * area_inside(a, {triangle, 3});
  }
  return std::abs(total);
}

// Sutherland-Hodgman. A concave subject leaves seams along the window, which have no area.
float Clipper::area_inside(Outline subject, Outline window) {
  const Point origin = window.points[0];
  kept_.clear();
  for (int i = 0; i < subject.size; ++i) kept_.push_back(subject.points[i] - origin);
  for (int i = 0; i < window.size && !kept_.empty(); ++i) {
    const Point start = window.points[i] - origin;
    const Point edge = window.points[i + 1 < window.size ? i + 1 : 0] - window.points[i];
    next_.clear();
    Point from = kept_.back();
    float from_depth = cross(edge, from - start);
    for (const Point to : kept_) {
      const float depth = cross(edge, to - start);
      if ((depth > 0) != (from_depth > 0)) {
        next_.push_back(from + (to - from) * (from_depth / (from_depth - depth)));
      }
      if (depth > 0) next_.push_back(to);
      from = to;
      from_depth = depth;
    }
    kept_.swap(next_);
  }
  return signed_area({kept_.data(), count(kept_)});
}

float area(Outline outline) { return std::abs(signed_area(outline)); }

std::vector<Overlap> find_overlaps(const Shapes& a, const Shapes& b) {
  std::vector<Overlap> overlaps;
  if (a.size == 0) return overlaps;
  const BoxTree tree(b);
  Clipper clipper;
  for (int i = 0; i < a.size; ++i) {
    const Box box = a[i].box();
    const bool upright = is_upright_rectangle(a[i]);
    // The triangles of a concave outline cancel only to within rounding.
    const float rounding = 1e-5f * box.x.size() * box.y.size();
    tree.for_each_meeting(box, [&](int j, const Box& other) {
      if (upright && is_upright_rectangle(b[j])) {
        overlaps.push_back({i, j, box.x.overlap(other.x) * box.y.overlap(other.y)});
      } else if (const float shared = clipper.shared_area(a[i], b[j]);
                 shared > std::min(rounding, 1e-5f * other.x.size() * other.y.size())) {
        overlaps.push_back({i, j, shared});
      }
    });
  }
  return overlaps;
}

}  // namespace gtd

#include "changes/changes.h"

#include <cstring>
#include <tuple>

namespace gtd::changes {
namespace {

// Of the blocks along a box's middle. Those at its rim may show only the picture behind a subtitle.
std::optional<Point> median_shift(const Changes& changes, const Box& box) {
  const float rim = std::min(box.x.size(), box.y.size()) / 2;
  std::vector<float> across, down;
  changes.grid.for_each(changes.grid.cells_under({box.x.shrunk(rim), box.y.shrunk(rim)}), [&](int i) {
    const Point shift = changes.blocks[i].shift.point();
    if (!changes.blocks[i].is_stale()) across.push_back(shift.x), down.push_back(shift.y);
  });
  return across.empty() ? std::nullopt : std::optional(Point{median(across), median(down)});
}

// The blocks that a box lands on must have come from where it was. Else it has left its pane, or is computed anew.
std::optional<Point> drift_of(const Changes& changes, const Box& box) {
  const Point guess = median_shift(changes, box).value_or(changes.drift->point());
  const std::optional<Point> shift = median_shift(changes, box.moved(guess));
  return shift && norm(*shift - guess) < kBlock / 2 ? shift : std::nullopt;
}

// Whether the blocks show that a box has made this shift, or with none that it has stayed.
bool follows(const Changes& changes, const Box& box, Shift shift, bool* torn) {
  const Grid& grid = changes.grid;
  const Box place = box.moved(shift.point());
  const auto objects = [&](const Block& block) { return shift ? !(block.shift == shift) : block.fate == Fate::kMoved; };
  bool supported = false, opposed = false;
  grid.for_each(grid.cells_under(place), [&](int i) {
    const Block& block = changes.blocks[i];
    if (block.is_stale()) return;
    supported |= block.shift == shift && (!shift || block.fate == Fate::kMoved);
    opposed |= objects(block);
  });
  if (!supported) return !shift && !opposed;
  const auto outside = [](Span span, int size, int by) { return by < 0 ? span.low < 0 : by > 0 && span.high > static_cast<float>(size); };
  const bool leaving = outside(place.x, grid.frame.right, shift.x) || outside(place.y, grid.frame.bottom, shift.y);
  grid.for_each(grid.cells_under(place), [&](int i) {
    const bool at_edge = (grid.pixels(i).grown(1, 1) & grid.frame).area() < grid.pixels(i).grown(1, 1).area();
    torn[i] |= objects(changes.blocks[i]) || (leaving && at_edge);
  });
  return true;
}

// Copies the samples that `wanted` covers, which may lie in four blocks, into one.
void gather(const Maps& maps, Rect wanted, uint8_t* block) {
  const size_t row_bytes = static_cast<size_t>(maps.side) * maps.value_bytes, plane_bytes = maps.side * row_bytes;
  const Rect inside = wanted & Rect{0, 0, maps.columns * maps.side, maps.rows * maps.side};
  if (inside.area() < wanted.area()) std::fill_n(block, maps.planes * plane_bytes, uint8_t{0});
  for (int row = inside.top / maps.side; inside.area() && row * maps.side < inside.bottom; ++row) {
    for (int column = inside.left / maps.side; column * maps.side < inside.right; ++column) {
      const Rect source = Rect{0, 0, maps.side, maps.side} + Shift{column * maps.side, row * maps.side}, both = source & inside;
      const auto offset_in = [&](Rect rect) { return (both.top - rect.top) * row_bytes + (both.left - rect.left) * maps.value_bytes; };
      const uint8_t* from = maps.values + (static_cast<size_t>(row) * maps.columns + column) * maps.planes * plane_bytes + offset_in(source);
      size_t rows = both.bottom - both.top, bytes = static_cast<size_t>(both.right - both.left) * maps.value_bytes;
      if (bytes == row_bytes) bytes *= rows, rows = 1;
      for (size_t plane = 0; plane < maps.planes * plane_bytes; plane += plane_bytes) {
        for (size_t y = 0; y < rows; ++y) std::memcpy(block + offset_in(wanted) + plane + y * row_bytes, from + plane + y * row_bytes, bytes);
      }
    }
  }
}

}  // namespace

NewShapes Changes::carry(const Shapes& shapes, Point scale, float border, bool* torn) const {
  NewShapes carried;
  for (int i = 0; i < shapes.size; ++i) {
    const auto add = [&](Point by) {
      carried.add(shapes[i], shapes.quad(i), shapes.scores[i], [&](Point point) { return point + Point{by.x / scale.x, by.y / scale.y}; });
    };
    const auto [x, y] = shapes[i].box().moved({-border, -border});
    const Box box{{x.low * scale.x, x.high * scale.x}, {y.low * scale.y, y.high * scale.y}};
    if (drift) {
      if (const std::optional<Point> shift = drift_of(*this, box)) add(*shift);
      continue;
    }
    // Where rows repeat, a shape may both stay and move.
    if (follows(*this, box, {}, torn)) add({0, 0});
    for (const Motion& motion : motions) {
      if (follows(*this, box, motion.shift, torn)) add(motion.shift.point());
    }
  }
  return carried;
}

std::optional<Shift> Changes::exact_shift(const Box& box) const {
  Shift shift;
  bool exact = true;
  grid.for_each(grid.cells_under(box), [&](int i) {
    exact &= blocks[i].fate <= Fate::kMoved;
    if (blocks[i].fate == Fate::kMoved) shift = blocks[i].shift;
  });
  grid.for_each(grid.cells_under(box), [&](int i) { exact &= !shift || blocks[i].shift == shift; });
  return exact ? std::optional(shift) : std::nullopt;
}

void Changes::move(const Maps& maps) const {
  const size_t bytes = static_cast<size_t>(maps.planes) * maps.side * maps.side * maps.value_bytes;
  const auto steps = [&](int travel, int shift, float block_size) {
    const double per_pixel = maps.side / static_cast<double>(block_size);
    return static_cast<int>(std::floor(travel * per_pixel + 0.5) - std::floor((travel - shift) * per_pixel + 0.5));
  };
  const auto under_centre = [](int index, float block_size, int blocks) {
    return std::min(static_cast<int>((static_cast<float>(index) + 0.5f) * block_size / kBlock), blocks - 1);
  };
  std::vector<std::tuple<int64_t, size_t, Rect>> moves;  // its turn, a block, and the samples that it takes
  for (int row = 0; row < maps.rows; ++row) {
    for (int column = 0; column < maps.columns; ++column) {
      const Block& block = blocks[under_centre(row, maps.block_size.y, grid.rows) * grid.columns + under_centre(column, maps.block_size.x, grid.columns)];
      if (!block.shift) continue;
      const Shift by{steps(block.travel.x, block.shift.x, maps.block_size.x), steps(block.travel.y, block.shift.y, maps.block_size.y)};
      const Rect samples = Rect{0, 0, maps.side, maps.side} + Shift{column * maps.side, row * maps.side};
      // Each block goes before those that it reads, so all can move in place.
      const int64_t turn = int64_t{by.y > 0 ? -row : row} * 2 * maps.columns + (by.x > 0 ? -column : column);
      if (by) moves.emplace_back(turn, static_cast<size_t>(row) * maps.columns + column, samples + -by);
    }
  }
  std::sort(moves.begin(), moves.end(), [](const auto& a, const auto& b) { return std::get<0>(a) < std::get<0>(b); });
  std::vector<uint8_t> gathered(bytes);
  for (const auto& [turn, block, samples] : moves) {
    gather(maps, samples, gathered.data());
    std::memcpy(maps.values + block * bytes, gathered.data(), bytes);
  }
}

}  // namespace gtd::changes

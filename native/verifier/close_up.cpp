#include "verifier/close_up.h"

#include "reading/straighten.h"

namespace gtd::verifier {
namespace {

using frames::Canvas;
using frames::Image;

constexpr float kMostZoom = 2.5f;   // so that a speck still looks small
constexpr float kLeastZoom = 0.7f;  // below it a warp aliases, so the pixels are halved first
// Length over thickness. A shorter shape tells nothing of its direction.
constexpr float kLeastLying = 1.5f, kLeastStanding = 3;
constexpr reading::Colour kOutside{128, 128, 128};

struct Pose {
  Point centre, direction;
  float thickness;
};

// Of an outline's middle piece.
Pose pose_of(Outline outline) {
  const int first = (outline.size - 2) / 4;
  const Point *top = outline.points + first, *bottom = outline.points + outline.size - 1 - first;
  Point along = top[1] - top[0], across = bottom[0] - top[0];
  const bool straight = outline.size == 4;
  if (straight && norm(across) > kLeastStanding * norm(along)) std::swap(along, across);
  const float length = norm(along);
  const bool directed = length > std::max(straight ? kLeastLying * norm(across) : 0, 1e-6f);
  return {(top[0] + top[1] + bottom[0] + bottom[-1]) * 0.25f,
          directed ? Point{along.x / length, along.y / length} : Point{1, 0}, norm(across)};
}

}  // namespace

void draw_close_up(const Image& image, Outline outline, float text_height, const Canvas& canvas) {
  auto [centre, direction, thickness] = pose_of(outline);
  float zoom = std::min(text_height / std::max(thickness, 1.f), kMostZoom);
  const Point size{float(canvas.width), float(canvas.height)};
  const float reach = std::ceil(norm(size) / 2 / zoom) + 2;
  const auto held = [](float value, int low, int high) { return int(std::clamp<double>(value, low, high)); };
  const int left = held(centre.x - reach, 0, image.width - 1), top = held(centre.y - reach, 0, image.height - 1);
  Image window{image.at(left, top), held(2 * reach, 1, image.height - top), held(2 * reach, 1, image.width - left),
               image.row_stride};
  centre = centre - Point{float(left), float(top)};
  std::vector<std::uint8_t> pixels;
  for (; zoom < kLeastZoom; zoom *= 2, centre = centre * 0.5f) {
    const int height = frames::divide_up(window.height, 2), width = frames::divide_up(window.width, 2);
    std::vector<std::uint8_t> halved(std::size_t(height) * width * frames::kChannels);
    frames::halve(window, {halved.data(), height, width, frames::kChannels * width}, nullptr);
    pixels.swap(halved);
    window = {pixels.data(), height, width, frames::kChannels * width};
  }
  const Point along = direction * (size.x / 2 / zoom), down = turned_clockwise(direction) * (size.y / 2 / zoom);
  const Point view[]{centre - along - down, centre + along - down, centre + along + down, centre - along + down};
  reading::straighten(window, Track({view, 4}), {0, 0}, canvas, &kOutside);
}

}  // namespace gtd::verifier

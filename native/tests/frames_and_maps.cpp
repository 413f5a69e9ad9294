// The code around the engine, on buffers of exactly the stated size, where a sanitizer sees a stray read.
#include <algorithm>
#include <cmath>
#include <memory>

#include "changes/reference.h"
#include "decode/ctpn.h"
#include "decode/east.h"
#include "decode/kernels.h"
#include "decode/regions.h"
#include "frames/frames.h"
#include "reading/straighten.h"
#include "tests/support.h"

namespace gtd::engine::testing {
namespace {

using namespace gtd::decode;

constexpr int kKernelChannels = 5;

struct Picture {
  int height, width;
  std::vector<std::uint8_t> bytes;

  Picture(int height, int width) : height(height), width(width), bytes(3 * height * width) {}
  frames::Image image() const { return {bytes.data(), height, width, 3 * width}; }
  frames::Canvas canvas() { return {bytes.data(), height, width, 3 * width}; }
  int at(int y, int x, int c) const { return image().row(std::min(y, height - 1))[3 * std::min(x, width - 1) + c]; }
};

void check_frames(Random& random, int seed) {
  Picture frame(1 + random.below(70), 1 + random.below(140));
  for (std::uint8_t& byte : frame.bytes) byte = std::uint8_t(random.below(256));

  Picture half(frames::divide_up(frame.height, 2), frames::divide_up(frame.width, 2));
  frames::halve(frame.image(), half.canvas(), nullptr);
  for (int i = 0; i < int(half.bytes.size()); ++i) {
    const int y = i / 3 / half.width * 2, x = i / 3 % half.width * 2, c = i % 3;
    const int sum = frame.at(y, x, c) + frame.at(y, x + 1, c) + frame.at(y + 1, x, c) + frame.at(y + 1, x + 1, c);
    require(half.bytes[i] == (sum + 2) / 4, "a halved pixel is no mean", seed);
  }

  changes::Reference reference(frame.image());
  const int y = random.below(frame.height), x = random.below(frame.width);
  frame.canvas().row(y)[3 * x + random.below(3)] ^= 0x80;
  const int block = y / frames::kBlock * reference.grid.columns + x / frames::kBlock;
  for (const bool absorbed : {false, true}) {
    const changes::Changes found = reference.update(frame.image(), nullptr, std::nullopt);
    for (int i = 0; i < found.grid.size(); ++i) {
      const bool shares_a_cell = i == block - 1 && x % frames::kBlock < frames::kCell - 1;
      require(shares_a_cell || found.blocks[i].is_stale() == (i == block && !absorbed), "a wrong block changed", seed);
    }
  }
}

// On an image of one colour, with the same beyond it, every cut has that colour.
void check_cuts(Random& random, int seed) {
  const reading::Colour colour{7, 130, 255};
  Picture frame(1 + random.below(40), 1 + random.below(70)), cut(1 + random.below(40), 1 + random.below(70));
  for (std::size_t i = 0; i < frame.bytes.size(); ++i) frame.bytes[i] = colour[i % 3];
  Point corners[4];
  for (Point& corner : corners) corner = {float(random.below(800)) / 10 - 5, float(random.below(500)) / 10 - 5};
  reading::straighten(frame.image(), Track({corners, 4}), {0, 0}, cut.canvas(), &colour);
  for (std::size_t i = 0; i < cut.bytes.size(); ++i) require(cut.bytes[i] == colour[i % 3], "a cut has another colour", seed);
}

// A pane of noise moves by any shift. Whatever is said to have moved must have, and nothing may be read out of bounds.
void check_motion(Random& random, int seed) {
  Picture frame(200 + random.below(100), 200 + random.below(100));
  for (std::uint8_t& byte : frame.bytes) byte = std::uint8_t(random.below(256));
  changes::Reference reference(frame.image());
  std::vector<std::uint8_t> maps(reference.grid.size() * 16);
  const int left = random.below(2) * random.below(20), top = random.below(2) * random.below(20);
  for (int update = 0; update < 3; ++update) {
    const Picture before = frame;
    const int dx = random.below(2) * (random.below(21) - 10), dy = 1 + random.below(10);
    for (int y = top; y < frame.height; ++y) {
      for (int i = 3 * left; i < 3 * frame.width; ++i) {
        frame.canvas().row(y)[i] = std::uint8_t(before.at(std::max(y - dy, 0), std::max(i / 3 - dx, 0), i % 3));
      }
    }
    const changes::Changes found = reference.update(frame.image(), nullptr, std::nullopt);
    found.move({maps.data(), found.grid.rows, found.grid.columns, 1, 4, 1, {32, 32}});
    require(update || found.motions.size() == 1, "a motion was not found", seed);
    for (const changes::Motion& motion : found.motions) require(motion.shift == changes::Shift{dx, dy}, "a motion is wrong", seed);
  }
}

bool is_finite(Point point) { return std::isfinite(point.x) && std::isfinite(point.y); }

void check_outlines(const NewShapes& shapes, int seed) {
  require(std::all_of(shapes.points.begin(), shapes.points.end(), is_finite), "an outline is not finite", seed);
}

void check_decoders(Random& random, int seed) {
  std::vector<std::int32_t> blocks;
  for (int i = 0; i < 9; ++i)
    if (i == 4 || random.below(2)) blocks.insert(blocks.end(), {i / 3, i % 3});
  const int count = int(blocks.size()) / 2, side = random.pick({1, 2, 8, 16});
  const auto floats = [&](int channels) {
    std::vector<float> samples(count * channels * side * side);
    for (float& sample : samples) sample = random.real();
    return samples;
  };
  std::vector<std::uint8_t> bytes(count * kKernelChannels * side * side);
  for (std::uint8_t& byte : bytes) byte = std::uint8_t(random.below(256));
  const std::vector<std::uint8_t> one_map(bytes.begin(), bytes.begin() + count * side * side);
  const BlockMaps maps{one_map.data(), blocks.data(), count, 1, side};
  const auto cut = std::uint8_t(random.below(256));
  const float stride = 32.f / float(side);

  const Regions regions = find_regions(maps, cut, seed % 2 == 0);
  require(regions.starts.back() == int(regions.points.size()), "a region is lost", seed);
  const float far = float(random.below(5 * side));
  const float mean = means_under(maps, {{Point{-3, 1}, {far, -2}, {far + 1, far}, {0, far + 2}}})[0];
  require(mean >= 0 && mean <= 1, "a mean is out of range", seed);
  check_outlines(merge_rotated_boxes({floats(kEastChannels).data(), blocks.data(), count, kEastChannels, side},
                                     {0.5f, 0, 0.5f, 0.2f, stride}),
                 seed);
  const int channels = 2 * kCtpnQuantities;
  check_outlines(join_slices({floats(channels).data(), blocks.data(), count, channels, side},
                             {{11, 23}, 0.5f, 0, stride, 2}),
                 seed);

  const std::vector<float> depths(256, 1 + float(random.below(30)));
  const NewShapes outlines = grow_outlines({bytes.data(), blocks.data(), count, kKernelChannels, side},
                                           {2 * random.below(2), depths.data(), cut, 0, stride, 0.5f});
  check_outlines(outlines, seed);
}

}  // namespace

void frames_and_maps(int rounds) {
  for (int seed = 0; seed < rounds; ++seed) {
    Random random(seed);
    check_frames(random, seed);
    check_cuts(random, seed);
    if (seed % 8 == 0) check_motion(random, seed);
    check_decoders(random, seed);
  }
}

}  // namespace gtd::engine::testing

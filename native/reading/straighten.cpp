#include "reading/straighten.h"

#include <cstring>
#include <numeric>

namespace gtd::reading {
namespace {

using frames::kChannels;

constexpr float kTallestCrop = 192;  // recognisers read at 32 to 64 px; more would only cost memory
constexpr int kMostSamples = 8;  // each way, for one pixel of a reduced canvas
constexpr int kSubpixels = 16;   // so that a pixel's four weights sum to 256
constexpr int kAlone = 8;        // samples taken one by one, before vectors are tried again

using Word = std::uint64_t;  // little-endian, as on every supported platform

Colour ground_round(const Image& image, const Box& box) {
  const auto held = [](float value, int size) { return int(std::clamp(value, 0.f, size - 1.f)); };
  const int left = held(box.x.low, image.width), right = held(box.x.high, image.width);
  const int top = held(box.y.low, image.height), bottom = held(box.y.high, image.height);
  return frames::ground_of({image.at(left, top), bottom - top + 1, right - left + 1, image.row_stride});
}

// Two pixels side by side, in the low six bytes.
Word pair_at(const Image& image, std::int64_t column, std::int64_t row, const Colour& outside) {
  std::uint8_t bytes[sizeof(Word)] = {};
  if (column >= 0 && column < image.width - 2 && row >= 0 && row < image.height) {
    std::memcpy(bytes, image.pixels + row * image.row_stride + kChannels * column, sizeof bytes);
  } else {
    for (int i = 0; i < 2; ++i, ++column) {
      const bool inside = column >= 0 && column < image.width && row >= 0 && row < image.height;
      std::memcpy(bytes + kChannels * i, inside ? image.row(int(row)) + kChannels * column : outside.data(), kChannels);
    }
  }
  Word pair;
  std::memcpy(&pair, bytes, sizeof pair);
  return pair;
}

// Bilinear, at sixteenths of a pixel from the centre of the pixel before the first. Gives 4 times
// each channel, in 16 bits, so that one product weighs them all and 64 samples can be summed.
Word sample(const Image& image, std::int64_t x, std::int64_t y, const Colour& outside) {
  constexpr Word kEven = 0x00ff00ff00ff00ff, kFirst = 0xffff, kSecond = kFirst << 16, kThird = kFirst << 32;
  const std::int64_t column = (x >> 4) - 1, row = (y >> 4) - 1;
  const Word upper = pair_at(image, column, row, outside);
  const Word lower = pair_at(image, column, row + 1, outside);
  const Word right = x & 15, down = y & 15, up = kSubpixels - down;
  const Word even = (upper & kEven) * up + (lower & kEven) * down;           // B, R, and the next G
  const Word odd = (upper >> 8 & kEven) * up + (lower >> 8 & kEven) * down;  // G, and the next B, R
  const Word own = (even & kFirst) | (odd << 16 & kSecond) | (even << 16 & kThird);
  const Word next = (odd >> 16 & kFirst) | (even >> 16 & kSecond) | (odd & kThird);
  return (own * (kSubpixels - right) + next * right) >> 6 & 0x03ff03ff03ff;
}

// Where one column of samples starts, and its step, in 2^-16 of a pixel.
struct Column {
  std::int64_t x, y, step_x, step_y;
};

// `reach` holds every sample. The image is a copy, as any sum that is written could otherwise be a part of it.
void fill(const Image image, const std::vector<Column>& columns, const Box& reach, int wide, int tall, bool coarse,
          const Colour outside, const Canvas& canvas) {
  const frames::RowKernels& kernels = frames::row_kernels();
  const std::size_t count = columns.size();
  // The kernel has 16 bits for whole pixels, in which a place before the image must come out after it.
  const bool suits_vectors = std::max(image.width, image.height) < 60000 && std::abs(image.row_stride) < 1 << 30 &&
                             std::min(reach.x.low, reach.y.low) > -5000 && std::max(reach.x.high, reach.y.high) < 65000;
  std::vector<Word> places(suits_vectors ? count : 0), steps(places.size()), sums(count);
  for (std::size_t i = 0; i < places.size(); ++i) {
    places[i] = (Word(columns[i].y) << 32) + Word(columns[i].x);
    steps[i] = (Word(columns[i].step_y) << 32) + Word(columns[i].step_x);
  }
  const frames::Sampling sampling{image.pixels,  image.height,  image.width, int(image.row_stride),
                                  places.data(), places.size(), coarse};
  std::vector<std::uint8_t> means(sizeof(std::uint32_t) * canvas.width);
  const std::int64_t kept = coarse ? ~15 : ~0, middle = coarse ? 8 : 0;
  for (int y = 0; y < canvas.height; ++y) {
    std::fill(sums.begin(), sums.end(), 0);
    for (int row = y * tall; row < (y + 1) * tall; ++row) {
      const auto at = [&](std::int64_t start, std::int64_t step) { return ((start + row * step) >> 12 & kept) + middle; };
      for (std::size_t i = 0; (i = kernels.sample(sampling, i, sums.data())) < count;)
        for (const std::size_t end = std::min(i + kAlone, count); i < end; ++i)
          sums[i] += sample(image, at(columns[i].x, columns[i].step_x), at(columns[i].y, columns[i].step_y), outside);
      for (std::size_t i = 0; i < places.size(); ++i) places[i] += steps[i];
    }
    for (int x = 0; wide > 1 && x < canvas.width; ++x)
      sums[x] = std::accumulate(sums.begin() + x * wide, sums.begin() + (x + 1) * wide, Word{0});
    kernels.average(sums.data(), canvas.width, wide * tall, means.data(), canvas.row(y));
  }
}

// One row of the image, resampled across: 16 times each byte.
class RowAcross {
 public:
  // `places` are in sixteenths from the centre of pixel `left`. They lie within `width` pixels.
  RowAcross(const std::vector<int>& places, int left, int width)
      : places_(places), left_(left), wide_(kChannels * width + 1), values_(kChannels * places.size() + 1) {}

  int y = -1;
  const std::uint16_t* values() const { return values_.data(); }

  void fill(const Image& image, int row) {
    y = row;
    std::copy_n(image.at(left_, y), wide_.size(), wide_.data());
    const std::uint16_t* from = wide_.data();
    std::uint16_t* to = values_.data();
    for (const int place : places_) {
      Word first, second;
      std::memcpy(&first, from + kChannels * (place >> 4), sizeof first);
      std::memcpy(&second, from + kChannels * (place >> 4) + kChannels, sizeof second);
      const Word mixed = first * kSubpixels + (second - first) * (place & 15);
      std::memcpy(to, &mixed, sizeof mixed);
      to += kChannels;
    }
  }

 private:
  const std::vector<int>& places_;
  const int left_;
  std::vector<std::uint16_t> wide_, values_;
};

// What `fill` gives for one sample a pixel, where the columns are upright and start in one row. Each
// row of the image is then resampled across only once, and the rest runs over whole vectors.
void fill_level(const Image& image, const Column& first, const Column& last, const Canvas& canvas) {
  const int left = int(std::min(first.x, last.x) >> 16) - 1, right = int(std::max(first.x, last.x) >> 16);
  const std::int64_t start = (first.x - (std::int64_t{left + 1} << 16)) * 65536;
  const std::int64_t step = (last.x - first.x) * 65536 / std::max(canvas.width - 1, 1);
  std::vector<int> places(canvas.width);
  for (int x = 0; x < canvas.width; ++x) places[x] = int(std::max<std::int64_t>(start + x * step, 0) >> 28);
  RowAcross rows[2]{{places, left, right - left + 1}, {places, left, right - left + 1}};
  const std::size_t bytes = canvas.row_bytes();
  for (int y = 0; y < canvas.height; ++y) {
    const std::int64_t place = (first.y + y * first.step_y) >> 12;
    const int top = int(place >> 4) - 1;
    for (const int row : {top, top + 1})
      if (rows[row & 1].y != row) rows[row & 1].fill(image, row);
    const std::uint16_t *upper = rows[top & 1].values(), *lower = rows[~top & 1].values();
    const std::uint16_t down = place & 15, up = kSubpixels - down;
    std::uint8_t* to = canvas.row(y);
    for (std::size_t i = 0; i < bytes; ++i) to[i] = std::uint8_t(std::uint16_t(upper[i] * up + lower[i] * down + 128) >> 8);
  }
}

int samples_for(float reduction, bool coarse) {
  return int(std::clamp(coarse ? reduction / 2 + 0.9f : reduction + 0.56f, 1.f, float(kMostSamples)));
}

}  // namespace

Crop::Crop(const Track& track, bool padded) {
  // More would take in the next word or line. A box can be a pixel or two off, whatever its size.
  const float thickness = track.thickness();
  if (padded) margins = {std::max(std::round(0.1f * thickness), 2.f), std::max(std::round(0.04f * thickness), 1.f)};
  const float step = std::max(1.f, (thickness + 2 * margins.across) / kTallestCrop);
  height = int((thickness + 2 * margins.across) / step + 0.5f);
  width = int(std::clamp((track.length() + 2 * margins.along) / step + 0.5f, 1.f, float(1 << 22)));
}

void straighten(const Image& image, const Track& track, Margins margins, const Canvas& canvas, const Colour* outside) {
  const float length = track.length() + 2 * margins.along;
  const float height = track.thickness() + 2 * margins.across;
  const float across = length / float(canvas.width), down_by = height / float(canvas.height);
  // Then each sample is the mean of four whole pixels, which is quicker and aliases less.
  const bool coarse = std::min(across, down_by) > 2.2f;
  const int wide = samples_for(across, coarse), tall = samples_for(down_by, coarse);
  const int rows = canvas.height * tall;
  const auto fixed = [](float value) {
    return std::int64_t(double(std::clamp(value, -1e9f, 1e9f)) * 65536);
  };
  const std::size_t count = std::size_t(canvas.width) * wide;
  Box reach;
  const auto column_at = [&](std::size_t i) -> Column {
    const Rung rung = track.at((float(i) + 0.5f) * length / float(count) - margins.along);
    const Point down = (rung.bottom - rung.top) * (1 / track.thickness());
    const Point step = down * (height / float(rows));
    const Point first = rung.top - down * margins.across + step * 0.5f;
    for (const Point end : {first, first + step * float(rows - 1)})
      reach.add({{end.x, end.x}, {end.y, end.y}});
    constexpr float kShift = 0.5f + 0.5f / kSubpixels;  // to that centre, and to round
    return {fixed(first.x + kShift), fixed(first.y + kShift), fixed(step.x), fixed(step.y)};
  };
  const auto is_inside = [&] {
    const float slack = 2 + 1e-6f * float(image.width + image.height);
    return std::min(reach.x.low, reach.y.low) > slack && reach.x.high < float(image.width) - slack &&
           reach.y.high < float(image.height) - slack;
  };
  if (track.is_level() && wide * tall == 1 && !coarse) {
    const Column first = column_at(0), last = column_at(count - 1);
    if (is_inside()) return fill_level(image, first, last, canvas);
  }
  std::vector<Column> columns(count);
  for (std::size_t i = 0; i < count; ++i) columns[i] = column_at(i);
  const Colour beyond = outside ? *outside : is_inside() ? Colour{} : ground_round(image, reach);
  fill(image, columns, reach, wide, tall, coarse, beyond, canvas);
}

}  // namespace gtd::reading

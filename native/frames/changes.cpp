#include <algorithm>
#include <cstring>
#include <vector>

#include "frames/frames.h"

namespace gtd::frames {
namespace {

constexpr int kBlockBytes = kBlock * kChannels;
constexpr int kCell = 4;

// A block has changed when one sample moved far (a typed full stop), or a 4x4 cell moved a little
// but together (faint text). Both limits rise with the frame's noise, and with the block's own
// contrast, since a codec rings around strong edges.
struct Limit {
  float least, per_noise, per_contrast;
  float at(float noise, float contrast) const { return least + per_noise * noise + per_contrast * contrast; }
};
constexpr Limit kPeakLimit{20, 4, 0.1f}, kCellLimit{4, 1.3f, 0.025f};
// Motion looks like noise everywhere, and must not hide itself.
constexpr float kMostNoise = 7;

struct Difference {
  uint8_t peak = 0;  // of one sample
  float cell = 0;    // mean of one channel over a cell
  float mean = 0;    // of the absolute differences

  bool exceeds(float noise, float contrast) const {
    return peak > kPeakLimit.at(noise, contrast) || cell > kCellLimit.at(noise, contrast);
  }
};

uint8_t gap(uint8_t a, uint8_t b) { return static_cast<uint8_t>(std::max(a, b) - std::min(a, b)); }

// Measures one row of blocks. It works on whole rows of bytes, in loops that vectorise.
class Band {
 public:
  explicit Band(size_t bytes)
      : bytes_(bytes), peaks_(bytes), sums_(bytes + kCell * kChannels), cells_(bytes), gaps_(bytes) {}

  // Writes the difference of each block whose first row is `top`.
  void measure(const Image& frame, const Image& reference, int top, Difference* blocks) {
    const int bottom = std::min(top + kBlock, frame.height);
    for (int y = top; y < bottom; y += kCell) add_cells(frame, reference, y);
    finish(blocks, divide_up(bottom - top, kCell));
  }

 private:
  using Row = const uint8_t*;

  void add_cells(const Image& frame, const Image& reference, int top) {
    const uint8_t *now[kCell], *before[kCell];
    bool same = true;
    for (int i = 0; i < kCell; ++i) {
      const int y = std::min(top + i, frame.height - 1);
      now[i] = frame.row(y), before[i] = reference.row(y);
      same = same && std::memcmp(now[i], before[i], bytes_) == 0;
    }
    if (same) return;
    moved_ = true;
    add_rows(now[0], now[1], now[2], now[3], before[0], before[1], before[2], before[3], peaks_.data(),
             sums_.data(), gaps_.data(), bytes_);
    const int16_t* __restrict sums = sums_.data();
    int16_t* __restrict cells = cells_.data();
    for (size_t i = 0, count = bytes_; i < count; ++i) {
      const auto sum = static_cast<int16_t>(sums[i] + sums[i + 3] + sums[i + 6] + sums[i + 9]);
      cells[i] = std::max(cells[i], std::max(sum, static_cast<int16_t>(-sum)));
    }
  }

  void finish(Difference* blocks, int cell_rows) {
    if (!moved_) return;
    for (size_t start = 0; start < bytes_; start += kBlockBytes, ++blocks) {
      const size_t end = std::min(start + kBlockBytes, bytes_);
      uint8_t peak = 0;
      int16_t cell = 0;
      int total = 0;
      for (size_t i = start; i < end; ++i) {
        peak = std::max(peak, peaks_[i]), cell = std::max(cell, cells_[i]), total += gaps_[i];
      }
      *blocks = {peak, static_cast<float>(cell) / (kCell * kCell),
                 static_cast<float>(total) / static_cast<float>(cell_rows * (end - start))};
    }
    std::fill(peaks_.begin(), peaks_.end(), uint8_t{0});
    std::fill(cells_.begin(), cells_.end(), int16_t{0});
    std::fill(gaps_.begin(), gaps_.end(), int16_t{0});
    moved_ = false;
  }

  static void add_rows(Row a0, Row a1, Row a2, Row a3, Row b0, Row b1, Row b2, Row b3,
                       uint8_t* __restrict peaks, int16_t* __restrict sums, int16_t* __restrict gaps,
                       size_t count) {
    for (size_t i = 0; i < count; ++i) {
      const uint8_t first = gap(a0[i], b0[i]), second = gap(a1[i], b1[i]);
      const uint8_t third = gap(a2[i], b2[i]), fourth = gap(a3[i], b3[i]);
      const uint8_t upper = first > second ? first : second, lower = third > fourth ? third : fourth;
      const uint8_t peak = upper > lower ? upper : lower;
      peaks[i] = peak > peaks[i] ? peak : peaks[i];
      sums[i] = static_cast<int16_t>(a0[i] + a1[i] + a2[i] + a3[i] - b0[i] - b1[i] - b2[i] - b3[i]);
      gaps[i] = static_cast<int16_t>(gaps[i] + first);  // one row in four is enough to judge noise
    }
  }

  size_t bytes_;
  bool moved_ = false;
  std::vector<uint8_t> peaks_;
  std::vector<int16_t> sums_, cells_, gaps_;
};

float median_noise(const std::vector<Difference>& differences) {
  std::vector<float> means;
  // A block that moved as a whole, as in a fade, is not noise: noise cancels within a cell.
  for (const Difference& block : differences) means.push_back(block.peak >= 2 * block.cell ? block.mean : 0);
  const auto middle = means.begin() + static_cast<std::ptrdiff_t>(means.size() / 2);
  std::nth_element(means.begin(), middle, means.end());
  return std::min(*middle, kMostNoise);
}

// The range of the green channel, which stands for brightness.
float contrast(const Image& image, int top, int bottom, size_t start, size_t end) {
  uint8_t darkest = 255, lightest = 0;
  for (int y = top; y < bottom; ++y) {
    const uint8_t* row = image.row(y);
    for (size_t i = start + 1; i < end; i += kChannels) {
      darkest = std::min(darkest, row[i]), lightest = std::max(lightest, row[i]);
    }
  }
  return static_cast<float>(lightest - darkest);
}

}  // namespace

void absorb_changes(const Image& frame, const Canvas& reference, bool* changed, ThreadPool* pool) {
  const size_t bytes = frame.row_bytes(), columns = divide_up(frame.width, kBlock);
  const int rows = divide_up(frame.height, kBlock);
  const Image before{reference.pixels, reference.height, reference.width, reference.row_stride};
  std::vector<Difference> differences(rows * columns);
  engine::share_out(pool, rows, rows_for_a_piece(frame.width) / kBlock + 1, [&](int first, int end) {
    Band band(bytes);
    for (int row = first; row < end; ++row) band.measure(frame, before, row * kBlock, &differences[row * columns]);
  });

  const float noise = median_noise(differences);
  for (size_t i = 0; i < differences.size(); ++i) {
    const int top = static_cast<int>(i / columns) * kBlock, bottom = std::min(top + kBlock, frame.height);
    const size_t start = i % columns * kBlockBytes, end = std::min(start + kBlockBytes, bytes);
    const Difference& difference = differences[i];
    changed[i] = difference.exceeds(noise, 255) ||
                 (difference.exceeds(noise, 0) &&
                  difference.exceeds(noise, contrast(before, top, bottom, start, end)));
    for (int y = top; changed[i] && y < bottom; ++y) {
      std::memcpy(reference.row(y) + start, frame.row(y) + start, end - start);
    }
  }
}

}  // namespace gtd::frames

#include <algorithm>
#include <cstring>
#include <vector>

#include "frames/frames.h"

namespace gtd::frames {
namespace {

constexpr int kBlockBytes = kBlock * kChannels;

// A block has changed when one sample moved far (a typed full stop), or a 4x4 cell moved a little
// but together (faint text). Both limits rise with the frame's noise, and with the block's own
// contrast, since a codec rings around strong edges.
struct Limit {
  float least, per_noise, per_contrast;
  float at(float noise, float contrast) const { return least + per_noise * noise + per_contrast * contrast; }
};
constexpr Limit kPeakLimit{20, 4, 0.1f}, kCellLimit{4, 1.3f, 0.025f};
// Where all of a block is faint, a sample that moves by most of that contrast is a change too.
constexpr Limit kFaintLimit{0, 4, 0.6f};
constexpr int kFaintest = 10;
// Motion looks like noise everywhere, and must not hide itself.
constexpr float kMostNoise = 7;

struct Difference {
  uint8_t peak = 0;  // of one sample
  float cell = 0;    // mean of one channel over a cell
  float mean = 0;    // of the absolute differences

  bool exceeds(float noise, float contrast) const {
    return peak > kPeakLimit.at(noise, contrast) || cell > kCellLimit.at(noise, contrast) ||
           peak > kFaintLimit.at(noise, std::max(contrast, kFaintest / kFaintLimit.per_contrast));
  }
};

// Measures one row of blocks.
class Band {
 public:
  explicit Band(size_t bytes)
      : bytes_(bytes), peaks_(bytes), sums_(bytes + kRowSlack), cells_(bytes), totals_(bytes) {}

  // Writes the difference of each block whose first row is `top`.
  void measure(const Image& frame, const Image& reference, int top, Difference* blocks) {
    const int bottom = std::min(top + kBlock, frame.height);
    for (int y = top; y < bottom; y += kCell) add_cells(frame, reference, y);
    finish(blocks, divide_up(bottom - top, kCell));
  }

 private:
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
    kernels_.compare(now, before, bytes_, sums_.data(), {peaks_.data(), cells_.data(), totals_.data()});
  }

  void finish(Difference* blocks, int cell_rows) {
    if (!moved_) return;
    for (size_t start = 0; start < bytes_; start += kBlockBytes, ++blocks) {
      const size_t end = std::min(start + kBlockBytes, bytes_);
      uint8_t peak = 0;
      int16_t cell = 0;
      int total = 0;
      for (size_t i = start; i < end; ++i) {
        peak = std::max(peak, peaks_[i]), cell = std::max(cell, cells_[i]), total += totals_[i];
      }
      *blocks = {peak, static_cast<float>(cell) / (kCell * kCell),
                 static_cast<float>(total) / static_cast<float>(cell_rows * (end - start))};
    }
    std::fill(peaks_.begin(), peaks_.end(), uint8_t{0});
    std::fill(cells_.begin(), cells_.end(), int16_t{0});
    std::fill(totals_.begin(), totals_.end(), int16_t{0});
    moved_ = false;
  }

  const RowKernels& kernels_ = row_kernels();
  size_t bytes_;
  bool moved_ = false;
  std::vector<uint8_t> peaks_;
  std::vector<int16_t> sums_, cells_, totals_;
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

void absorb_changes(const Image& frame, const Canvas& reference, bool* changed, ThreadPool* pool, size_t most) {
  const size_t bytes = frame.row_bytes(), columns = divide_up(frame.width, kBlock);
  const int rows = divide_up(frame.height, kBlock);
  const Image before{reference.pixels, reference.height, reference.width, reference.row_stride};
  std::vector<Difference> differences(rows * columns);
  engine::share_out(pool, rows, rows_for_a_piece(frame.width) / kBlock + 1, [&](int first, int end) {
    Band band(bytes);
    for (int row = first; row < end; ++row) band.measure(frame, before, row * kBlock, &differences[row * columns]);
  });

  const float noise = median_noise(differences);
  const auto for_each_block = [&](auto visit) {
    for (size_t i = 0; i < differences.size(); ++i) {
      const int top = static_cast<int>(i / columns) * kBlock;
      const size_t start = i % columns * kBlockBytes;
      visit(i, top, std::min(top + kBlock, frame.height), start, std::min(start + kBlockBytes, bytes));
    }
  };
  for_each_block([&](size_t i, int top, int bottom, size_t start, size_t end) {
    const Difference& difference = differences[i];
    changed[i] = difference.exceeds(noise, 255) ||
                 (difference.exceeds(noise, 0) &&
                  difference.exceeds(noise, contrast(before, top, bottom, start, end)));
  });
  if (static_cast<size_t>(std::count(changed, changed + differences.size(), true)) > most) return;
  for_each_block([&](size_t i, int top, int bottom, size_t start, size_t end) {
    for (int y = top; changed[i] && y < bottom; ++y) {
      std::memcpy(reference.row(y) + start, frame.row(y) + start, end - start);
    }
  });
}

}  // namespace gtd::frames

#include "changes/difference.h"

#include <cstring>

namespace gtd::changes {
namespace {

using frames::kCell;
using frames::kRowSlack;

constexpr size_t kBlockBytes = kBlock * kChannels;
constexpr size_t kRunBytes = 8 * kBlockBytes;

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
// Half a pixel's shift moves a cell on an edge by an eighth of the contrast.
constexpr Limit kGrossLimit{16, 0, 0.22f};
// Motion looks like noise everywhere, and must not hide itself.
constexpr float kMostNoise = 7;

// Writes the difference of each block of a run: one row of them, of up to kRunBytes.
void measure(const Image& now, const Image& before, Difference* blocks) {
  const size_t bytes = now.row_bytes();
  uint8_t peaks[kRunBytes];
  int16_t sums[kRunBytes + kRowSlack], cells[kRunBytes], totals[kRunBytes];
  static const frames::RowKernels& kernels = frames::row_kernels();
  bool moved = false;
  for (int top = 0; top < now.height; top += kCell) {
    const uint8_t *rows[kCell], *earlier[kCell];
    bool same = true;
    for (int i = 0; i < kCell; ++i) {
      const int y = std::min(top + i, now.height - 1);
      rows[i] = now.row(y), earlier[i] = before.row(y);
      same = same && std::memcmp(rows[i], earlier[i], bytes) == 0;
    }
    if (same) continue;
    if (!moved) {
      std::fill_n(peaks, bytes, uint8_t{0}), std::fill_n(sums + bytes, kRowSlack, int16_t{0});
      std::fill_n(cells, bytes, int16_t{0}), std::fill_n(totals, bytes, int16_t{0});
    }
    moved = true;
    kernels.compare(rows, earlier, bytes, sums, {peaks, cells, totals});
  }
  for (size_t start = 0; moved && start < bytes; start += kBlockBytes) {
    const size_t end = std::min(start + kBlockBytes, bytes);
    uint8_t peak = 0;
    int16_t cell = 0;
    int total = 0;
    for (size_t i = start; i < end; ++i) peak = std::max(peak, peaks[i]), cell = std::max(cell, cells[i]), total += totals[i];
    const size_t counted = frames::divide_up(now.height, kCell) * (end - start);
    *blocks++ = {peak, static_cast<float>(cell) / (kCell * kCell), static_cast<float>(total) / static_cast<float>(counted)};
  }
}

// The widest range of one channel.
float contrast(const Image& block) {
  constexpr size_t kHalf = kBlockBytes / 2;
  uint8_t low[kHalf], high[kHalf], padded[kBlockBytes];
  std::fill_n(low, kHalf, uint8_t{255}), std::fill_n(high, kHalf, uint8_t{0});
  for (int y = 0; y < block.height; ++y) {
    const uint8_t* row = block.row(y);
    if (block.width < kBlock) {
      for (size_t i = 0; i < kBlockBytes; ++i) padded[i] = row[i % block.row_bytes()];
      row = padded;
    }
    for (size_t i = 0; i < kHalf; ++i) {
      low[i] = lower(low[i], lower(row[i], row[i + kHalf])), high[i] = higher(high[i], higher(row[i], row[i + kHalf]));
    }
  }
  int widest = 0;
  for (size_t channel = 0; channel < kChannels; ++channel) {
    uint8_t least = 255, most = 0;
    for (size_t i = channel; i < kHalf; i += kChannels) least = lower(least, low[i]), most = higher(most, high[i]);
    widest = std::max(widest, most - least);
  }
  return static_cast<float>(widest);
}

// The contrast is measured only where it decides.
template <class Test>
bool at_own_contrast(const Image& block, Test exceeds) {
  return exceeds(255.0f) || (exceeds(0.0f) && exceeds(contrast(block)));
}

}  // namespace

bool Difference::is_change(const Image& before, float noise) const {
  return at_own_contrast(before, [&](float contrast) {
    return peak > kPeakLimit.at(noise, contrast) || cell > kCellLimit.at(noise, contrast) ||
           peak > kFaintLimit.at(noise, std::max(contrast, kFaintest / kFaintLimit.per_contrast));
  });
}

bool Difference::is_gross(const Image& before) const {
  return at_own_contrast(before, [&](float contrast) { return cell > kGrossLimit.at(0, contrast); });
}

Difference difference(const Image& now, const Image& before) {
  Difference result;
  measure(now, before, &result);
  return result;
}

std::vector<Difference> differences(const FramePair& pair, frames::ThreadPool* pool) {
  const Grid& grid = pair.grid;
  constexpr int kRun = kRunBytes / kBlockBytes;
  std::vector<Difference> blocks(grid.size());
  engine::share_out(pool, grid.rows, frames::rows_for_a_piece(pair.now.width) / kBlock + 1, [&](int first, int end) {
    for (int row = first; row < end; ++row) {
      // Memory is read fastest in whole rows, and most rows of a screen are as they were.
      const Rect band = grid.pixels({0, row, grid.columns, row + 1});
      int y = band.top;
      while (y < band.bottom && std::memcmp(pair.now.row(y), pair.before.row(y), pair.now.row_bytes()) == 0) ++y;
      for (int column = 0; y < band.bottom && column < grid.columns; column += kRun) {
        const Rect run = grid.pixels({column, row, column + kRun, row + 1});
        measure(part(pair.now, run), part(pair.before, run), &blocks[row * grid.columns + column]);
      }
    }
  });
  return blocks;
}

float median_noise(const std::vector<Difference>& differences) {
  std::vector<float> means;
  // A block that moved as a whole, as in a fade, is not noise: noise cancels within a cell.
  for (const Difference& block : differences) means.push_back(block.peak >= 2 * block.cell ? block.mean : 0);
  return std::min(median(means), kMostNoise);
}

float noise_with_peak(float peak) { return std::min(peak / kPeakLimit.per_noise, kMostNoise); }

int sample_tolerance(float noise) { return static_cast<int>(kPeakLimit.at(noise, 255)); }

}  // namespace gtd::changes

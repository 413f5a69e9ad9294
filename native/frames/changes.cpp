#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "frames/frames.h"

namespace gtd::frames {
namespace {

constexpr int kBlockBytes = kBlock * kChannels;
constexpr int kCell = 4;

// A block has changed when one sample moved far (a typed full stop), or a 4x4 cell moved a little
// but together (faint text). Both limits rise with the frame's noise, up to a cap, so that motion,
// which looks like noise everywhere, cannot hide itself.
constexpr float kPeakLimit = 20, kPeakPerNoise = 4;
constexpr float kCellLimit = 4, kCellPerNoise = 1.3f;
constexpr float kMostNoise = 7;

struct Difference {
  int peak = 0;    // of one sample
  float cell = 0;  // mean of one channel over a cell
  float mean = 0;  // of the absolute differences
};

struct Block {
  int y, height;
  size_t offset, bytes;
};

bool identical(const Image& frame, const Canvas& reference, const Block& block) {
  for (int y = block.y; y < block.y + block.height; ++y) {
    if (std::memcmp(frame.row(y) + block.offset, reference.row(y) + block.offset, block.bytes)) return false;
  }
  return true;
}

Difference measure(const Image& frame, const Canvas& reference, const Block& block) {
  uint8_t peak = 0;
  int16_t cell = 0;
  int total = 0, rows = 0;
  while (rows < block.height && peak <= kPeakLimit + kPeakPerNoise * kMostNoise) {
    int16_t columns[kBlockBytes + kCell * kChannels] = {};
    for (const int end = std::min(rows + kCell, block.height); rows < end; ++rows) {
      const uint8_t* now = frame.row(block.y + rows) + block.offset;
      const uint8_t* before = reference.row(block.y + rows) + block.offset;
      for (size_t i = 0; i < block.bytes; ++i) {
        columns[i] = static_cast<int16_t>(columns[i] + now[i] - before[i]);
        const auto gap = static_cast<uint8_t>(std::max(now[i], before[i]) - std::min(now[i], before[i]));
        peak = std::max(peak, gap);
      }
      // One row of each cell is enough to judge the noise.
      if (rows % kCell == 0) {
        for (size_t i = 0; i < block.bytes; ++i) total += std::abs(now[i] - before[i]);
      }
    }
    for (int i = 0; i < kBlockBytes; ++i) {
      const auto sum = static_cast<int16_t>(columns[i] + columns[i + 3] + columns[i + 6] + columns[i + 9]);
      cell = std::max(cell, std::max(sum, static_cast<int16_t>(-sum)));
    }
  }
  const auto counted = static_cast<float>(divide_up(rows, kCell) * block.bytes);
  return {peak, static_cast<float>(cell) / (kCell * kCell), static_cast<float>(total) / counted};
}

float median_noise(const std::vector<Difference>& differences) {
  std::vector<float> means;
  // A block that moved as a whole, as in a fade, is not noise: noise cancels within a cell.
  for (const Difference& block : differences) means.push_back(block.peak >= 2 * block.cell ? block.mean : 0);
  const auto middle = means.begin() + static_cast<std::ptrdiff_t>(means.size() / 2);
  std::nth_element(means.begin(), middle, means.end());
  return std::min(*middle, kMostNoise);
}

}  // namespace

void absorb_changes(const Image& frame, const Canvas& reference, bool* changed) {
  std::vector<Block> blocks;
  std::vector<Difference> differences;
  for (int y = 0; y < frame.height; y += kBlock) {
    const int height = std::min(kBlock, frame.height - y);
    const bool still = identical(frame, reference, {y, height, 0, frame.row_bytes()});
    for (size_t offset = 0; offset < frame.row_bytes(); offset += kBlockBytes) {
      const Block block{y, height, offset, std::min<size_t>(kBlockBytes, frame.row_bytes() - offset)};
      blocks.push_back(block);
      const bool same = still || identical(frame, reference, block);
      differences.push_back(same ? Difference() : measure(frame, reference, block));
    }
  }

  const float noise = median_noise(differences);
  for (size_t i = 0; i < blocks.size(); ++i) {
    changed[i] = static_cast<float>(differences[i].peak) > kPeakLimit + kPeakPerNoise * noise ||
                 differences[i].cell > kCellLimit + kCellPerNoise * noise;
    const Block& block = blocks[i];
    for (int y = block.y; changed[i] && y < block.y + block.height; ++y) {
      std::memcpy(reference.row(y) + block.offset, frame.row(y) + block.offset, block.bytes);
    }
  }
}

}  // namespace gtd::frames

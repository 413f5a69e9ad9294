// The loops run over packed 16-bit arrays, which every compiler turns into vector code.
#include "tracking/chunk.h"

#include <cstdlib>
#include <cstring>

namespace gtd::tracking {
namespace {

float dot(const std::int16_t* a, const std::int16_t* b, int size) {
  std::int32_t sum = 0;
  for (int i = 0; i < size; ++i) sum += a[i] * b[i];
  return static_cast<float>(sum);
}

void remove_mean(std::int16_t* values, int size) {
  std::int32_t sum = 0;
  for (int i = 0; i < size; ++i) sum += values[i];
  const auto mean = static_cast<std::int16_t>(sum / size);
  for (int i = 0; i < size; ++i) values[i] -= mean;
}

// residual -= weight * term, with the residual in quarter units and the weight below 8.
void subtract(std::int16_t* residual, const std::int16_t* term, float weight, int size) {
  const auto fixed = static_cast<std::int16_t>(std::clamp(weight, -7.9f, 7.9f) * 4096);
  for (int i = 0; i < size; ++i) {
    const auto scaled = static_cast<std::int16_t>(term[i] * 64);
    residual[i] -= static_cast<std::int16_t>(scaled * fixed >> 16);
  }
}

Residual residual_of(const Chunk& seen, const std::int16_t* const* terms, const float* weights,
                     int term_count) {
  std::int16_t residual[kMaxChunkSize];
  const int size = seen.size;
  for (int i = 0; i < size; ++i) residual[i] = static_cast<std::int16_t>(seen.values[i] * 4);
  for (int k = 0; k < term_count; ++k) subtract(residual, terms[k], weights[k], size);
  remove_mean(residual, size);
  std::int16_t peak = 0;
  std::int32_t sum = 0;
  for (int i = 0; i < size; ++i) {
    const std::int16_t magnitude = std::max(residual[i], static_cast<std::int16_t>(-residual[i]));
    peak = std::max(peak, magnitude);
    sum += magnitude;
  }
  return {peak / 4.0f, static_cast<float>(sum) / (4.0f * static_cast<float>(size))};
}

enum Term {
  kValue,
  kSlopeX,
  kSlopeY,
  kBendX,
  kBendY,
  kTwist,
  kStretchX,
  kTurn,
  kShear,
  kStretchY,
  kTerms
};

// Solves a positive definite system, whose right-hand side is the last column.
void solve(float (&system)[kTerms][kTerms + 1], float (&solution)[kTerms]) {
  for (int pivot = 0; pivot < kTerms; ++pivot) {
    for (int row = pivot + 1; row < kTerms; ++row) {
      const float factor = system[pivot][row] / system[pivot][pivot];
      for (int k = row; k <= kTerms; ++k) system[row][k] -= factor * system[pivot][k];
    }
  }
  for (int row = kTerms - 1; row >= 0; --row) {
    float rest = system[row][kTerms];
    for (int k = row + 1; k < kTerms; ++k) rest -= system[row][k] * solution[k];
    solution[row] = rest / system[row][row];
  }
}

}  // namespace

Chunk::Chunk(const Patch& patch, Window window) : size(window.width * window.height) {
  for (int y = 0; y < window.height; ++y) {
    std::memcpy(values + y * window.width, patch.row(window.y + y) + window.x,
                window.width * sizeof(*values));
  }
  remove_mean(values, size);
}

float Chunk::energy() const { return dot(values, values, size) + 1; }

float Chunk::range() const {
  std::int16_t low = 0, high = 0;
  for (int i = 0; i < size; ++i) {
    low = std::min(low, values[i]);
    high = std::max(high, values[i]);
  }
  return static_cast<float>(high - low);
}

float Chunk::likeness(const Patch& patch, Window window) const {
  std::int32_t products = 0, squares = 0, sum = 0, own_sum = 0;
  for (int y = 0; y < window.height; ++y) {
    const std::int16_t *own = values + y * window.width, *other = patch.row(window.y + y) + window.x;
    for (int x = 0; x < window.width; ++x) {
      products += own[x] * other[x], squares += other[x] * other[x];
      sum += other[x], own_sum += own[x];
    }
  }
  const double mean = static_cast<double>(sum) / size;
  return static_cast<float>((products - mean * own_sum) / std::sqrt(squares - mean * sum + 1));
}

Residual residual_of_gain(const Chunk& known, const Chunk& seen, float gain) {
  const std::int16_t* term = known.values;
  return residual_of(seen, &term, &gain, 1);
}

Fit fit_warp(const Patch& patch, Window window, const Chunk& known, const Chunk& seen, float gain,
             float contrast) {
  const int size = known.size, width = window.width;
  // Positions run from -1/2 to 1/2 over the largest window, in 1/65536.
  std::int16_t position_x[kChunkWidth];
  for (int x = 0; x < width; ++x) {
    position_x[x] = static_cast<std::int16_t>((2 * x + 1 - width) * (32768 / kChunkWidth));
  }
  std::int16_t derived[kTerms][kMaxChunkSize];
  for (int y = 0; y < window.height; ++y) {
    const std::int16_t* here = patch.row(window.y + y) + window.x;
    const std::int16_t *above = here - patch.cols, *below = here + patch.cols;
    const auto position_y = static_cast<std::int16_t>(
        (2 * y + 1 - window.height) * (32768 / std::max(window.height, kChunkWidth)));
    for (int x = 0; x < width; ++x) {
      const std::ptrdiff_t i = std::ptrdiff_t{y} * width + x;
      const auto slope_x = static_cast<std::int16_t>(here[x + 1] - here[x - 1]);
      const auto slope_y = static_cast<std::int16_t>(below[x] - above[x]);
      derived[kSlopeX][i] = slope_x;
      derived[kSlopeY][i] = slope_y;
      derived[kBendX][i] = static_cast<std::int16_t>(here[x + 1] + here[x - 1] - 2 * here[x]);
      derived[kBendY][i] = static_cast<std::int16_t>(below[x] + above[x] - 2 * here[x]);
      derived[kTwist][i] =
          static_cast<std::int16_t>(below[x + 1] - below[x - 1] - above[x + 1] + above[x - 1]) >> 1;
      derived[kStretchX][i] = static_cast<std::int16_t>(slope_x * position_x[x] >> 16);
      derived[kTurn][i] = static_cast<std::int16_t>(slope_y * position_x[x] >> 16);
      derived[kShear][i] = static_cast<std::int16_t>(slope_x * position_y >> 16);
      derived[kStretchY][i] = static_cast<std::int16_t>(slope_y * position_y >> 16);
    }
  }
  const std::int16_t* terms[kTerms] = {known.values};
  for (int k = 1; k < kTerms; ++k) terms[k] = derived[k];

  float system[kTerms][kTerms + 1], weights[kTerms];
  const float ridge = 0.02f * contrast * contrast + static_cast<float>(size);
  for (int row = 0; row < kTerms; ++row) {
    for (int k = row; k < kTerms; ++k) system[row][k] = dot(terms[row], terms[k], size);
    system[row][kTerms] = dot(terms[row], seen.values, size);
    system[row][row] += ridge;
  }
  system[kValue][kValue] += 10 * ridge;
  system[kValue][kTerms] += 11 * ridge * gain;
  solve(system, weights);
  const float fitted_gain = std::max(weights[kValue], 0.01f);
  // A slope spans two samples, and text that moves right takes the values from its left.
  const Point shift = Point{weights[kSlopeX], weights[kSlopeY]} * (-2 / fitted_gain);
  return {fitted_gain, shift, residual_of(seen, terms, weights, kTerms)};
}

}  // namespace gtd::tracking

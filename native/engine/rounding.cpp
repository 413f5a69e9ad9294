#include "engine/rounding.h"

#include <algorithm>
#include <cmath>

namespace gtd::engine {
namespace {

constexpr double kLargestWeight = 127;
constexpr int kLargestTotal = 128;  // times an input of 255, it still fits 16 bits

// The most that the weights of one sign come to, among those that share a sum of 16 bits: the same
// pair of bytes in each word of a group.
int largest_total(const std::vector<std::int8_t>& bytes, int group) {
  int largest = 0;
  for (std::size_t start = 0; start < bytes.size(); start += 4 * group)
    for (int pair = 0; pair < 4; pair += 2) {
      int sum = 0, size = 0;
      for (int i = 0; i < 2 * group; ++i) {
        const int weight = bytes[start + i / 2 * 4 + pair + i % 2];
        sum += weight;
        size += std::abs(weight);
      }
      largest = std::max(largest, (size + std::abs(sum)) / 2);
    }
  return largest;
}

}  // namespace

RoundedColumn round_column(const std::vector<double>& exact, const std::vector<int>& places,
                           std::size_t size, int alike, int group) {
  double largest = 1e-30;
  for (double weight : exact) largest = std::max(largest, std::abs(weight));
  RoundedColumn column{std::vector<std::int8_t>(size), 0};
  for (int limit = int(kLargestWeight);;) {
    column.scale = largest / limit;
    const double inverse = limit / largest;
    for (std::size_t start = 0; start < exact.size(); start += alike) {
      double carried = 0;
      for (std::size_t i = start; i < start + alike; ++i) {
        const double wanted = exact[i] * inverse + carried;
        const int rounded = int(std::clamp(wanted, -kLargestWeight, kLargestWeight) + 128.5) - 128;
        carried = wanted - rounded;
        column.bytes[places[i]] = std::int8_t(rounded);
      }
    }
    const int total = group > 1 ? largest_total(column.bytes, group) : 0;
    if (total <= kLargestTotal) return column;
    limit = limit * kLargestTotal / total;
  }
}

}  // namespace gtd::engine

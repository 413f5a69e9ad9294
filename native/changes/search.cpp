#include "changes/search.h"

#include <cstdlib>

namespace gtd::changes {
namespace {

constexpr int kProbes = 4, kVoters = 24, kFewestVotes = 3;
constexpr int kReach = 64;
constexpr int kLeastTexture = 200;  // of a row that is worth looking for: about one faint stroke

int gap(const uint8_t* a, const uint8_t* b, int bytes) {
  int sum = 0;
  for (int i = 0; i < bytes; ++i) sum += std::abs(a[i] - b[i]);
  return sum;
}

// The mean absolute difference, on every other row.
float mismatch(const FramePair& pair, Rect block, Shift shift) {
  const Rect rect = pair.in_both(block, shift);
  if (4 * rect.area() < block.area()) return kInfinity;
  const Image now = part(pair.now, rect), before = pair.source(rect, shift);
  const int bytes = static_cast<int>(now.row_bytes());
  int sum = 0;
  for (int y = 0; y < now.height; y += 2) {
    // A length that is known lets the compiler unroll it.
    sum += now.width == kBlock ? gap(now.row(y), before.row(y), kBlock * kChannels) : gap(now.row(y), before.row(y), bytes);
  }
  return static_cast<float>(sum) / static_cast<float>(bytes * frames::divide_up(now.height, 2));
}

// Half of one row of a block, which stands for it in a wide search.
struct Probe {
  static constexpr int kWidth = 16, kBytes = kWidth * kChannels;

  Probe(const Image& image, Rect block) {
    for (int top = block.top; top + 1 < block.bottom; top += 2) {
      for (int left = block.left; left + kWidth < block.right; left += kWidth - 1) {
        const uint8_t* row = image.at(left, top);
        const int own = gap(row, row + kChannels, kBytes) + gap(row, row + image.row_stride, kBytes);
        if (own > texture) texture = own, x = left, y = top;
      }
    }
  }

  int x = 0, y = 0;
  int texture = 0;  // what a shift by a pixel across and one down would change
};

// Where a block matches best. Among equals, as where a word repeats, the nearest wins.
Shift search(const FramePair& pair, Rect block, const Probe& probe) {
  const uint8_t* wanted = pair.now.at(probe.x, probe.y);
  const Rect places{0, 0, pair.now.width - Probe::kWidth + 1, pair.now.height};
  Shift best;
  float least = kInfinity;
  int bound = probe.texture / 2;
  const auto scan = [&](int reach_x, int reach_y) {
    const Rect window = (Rect{0, 0, 1, 1} + Shift{probe.x, probe.y}).grown(reach_x, reach_y) & places;
    for (int y = window.top; y < window.bottom; ++y) {
      for (int x = window.left; x < window.right; ++x) {
        const int row_gap = gap(wanted, pair.before.at(x, y), Probe::kBytes);
        if (row_gap > bound) continue;
        const Shift shift{probe.x - x, probe.y - y};
        const float cost = mismatch(pair, block, shift) + 1e-4f * norm(shift.point());
        if (cost < least) least = cost, best = shift, bound = std::min(bound, 2 * row_gap + probe.texture / 16);
      }
    }
    return least < 0.5f;
  };
  static_cast<void>(scan(4, 4) || scan(0, places.bottom) || scan(places.right, 0) || scan(kReach, kReach));
  return best;
}

struct Voter {
  Rect block;
  Probe probe;
  float unshifted;  // its mismatch
};

std::vector<Voter> voters_among(const FramePair& pair, const std::vector<int>& blocks) {
  std::vector<Voter> voters;
  for (int i = 0; i < std::min(count(blocks), 2 * kVoters) && count(voters) < kVoters; ++i) {
    // Steps of the golden ratio spread over the blocks without falling into one column.
    const Rect block = pair.grid.pixels(blocks[static_cast<size_t>(std::fmod(0.5 + 0.618034 * i, 1) * count(blocks))]);
    const Probe probe(pair.now, block);
    if (probe.texture >= kLeastTexture) voters.push_back({block, probe, mismatch(pair, block, {})});
  }
  return voters;
}

struct Ballot {
  int votes = 0;   // of those whose mismatch it halves
  float gain = 0;  // by which it lessens them
};

Ballot vote(const FramePair& pair, const std::vector<Voter>& voters, Shift shift) {
  Ballot ballot;
  for (const Voter& voter : voters) {
    const float shifted = mismatch(pair, voter.block, shift);
    ballot.votes += 2 * shifted < voter.unshifted, ballot.gain += std::max(voter.unshifted - shifted, 0.0f);
  }
  return ballot;
}

}  // namespace

Shift common_shift(const FramePair& pair, const std::vector<int>& blocks, const std::vector<Shift>& hints) {
  const std::vector<Voter> voters = voters_among(pair, blocks);
  Shift best;
  Ballot leading;
  const auto put_to_vote = [&](Shift shift) {
    const Ballot ballot = vote(pair, voters, shift);
    if (ballot.votes >= kFewestVotes && ballot.gain > leading.gain) leading = ballot, best = shift;
  };
  for (const Shift hint : hints) put_to_vote(hint);
  for (int i = 0; i < std::min(count(voters), kProbes); ++i) {
    const Shift found = search(pair, voters[i].block, voters[i].probe);
    if (found == best && 2 * leading.votes > count(voters)) break;
    put_to_vote(found);
  }
  return best;
}

Shift own_shift(const FramePair& pair, int block, std::initializer_list<Shift> hints) {
  const Rect rect = pair.grid.pixels(block);
  Shift best;
  float least = mismatch(pair, rect, best);
  const auto improves = [&](Shift shift) {
    const float cost = shift == best ? least : mismatch(pair, rect, shift);
    return cost < least && (least = cost, best = shift, true);
  };
  for (const Shift hint : hints) improves(hint);
  for (int step = 0; step < kBlock / 4; ++step) {
    const auto [x, y] = best;
    if (!(improves({x - 1, y}) || improves({x + 1, y}) || improves({x, y - 1}) || improves({x, y + 1}))) break;
  }
  return best;
}

}  // namespace gtd::changes

// How well a group follows those before it. It settles look-alikes that the pixels leave open.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "reading/outputs.h"

namespace gtd::reading {

class Context {
 public:
  static constexpr int kTables = 2, kSpacesBeforeLine = 3;

  // Sorts the groups into a few symbols. For each state and symbol, it has a score and the next state.
  struct Table {
    std::vector<int> symbol_of;
    int symbols;
    std::vector<std::int8_t> scores;
    std::vector<std::uint16_t> next;
    float unit;  // nats
  };
  using State = std::array<int, kTables>;

  Context() = default;  // has no opinion
  // `space` is a bonus for each space, in nats.
  Context(std::array<Table, kTables> tables, float space)
      : tables_(std::move(tables)), groups_(int(tables_[0].symbol_of.size())), space_(space) {
    for (const Table& table : tables_) {
      bool fits = int(table.symbol_of.size()) == groups_ && groups_ > kSpace && table.symbols > 0 &&
                  !table.next.empty() && table.scores.size() == table.next.size() && std::abs(table.unit) <= 0.0625f;
      fits = fits && *std::max_element(table.next.begin(), table.next.end()) < table.next.size() / table.symbols;
      for (const int symbol : table.symbol_of) fits &= symbol >= 0 && symbol < table.symbols;
      if (!fits) throw std::invalid_argument("a table does not fit the alphabet");
    }
  }

  bool suits(int groups) const { return !groups_ || groups == groups_; }

  State start() const {
    State state{};
    for (int i = 0; i < kSpacesBeforeLine; ++i) advance(state, kSpace);
    return state;
  }

  // Returns the factor for the group's chance.
  float advance(State& state, int group) const {
    if (!groups_) return 1;
    float nats = group == kSpace ? space_ : 0;
    for (int i = 0; i < kTables; ++i) {
      const Table& table = tables_[i];
      const int run = state[i] * table.symbols + table.symbol_of[group];
      nats += table.unit * table.scores[run];
      state[i] = table.next[run];
    }
    return std::exp(nats);
  }

 private:
  std::array<Table, kTables> tables_;
  int groups_ = 0;
  float space_ = 0;
};

}  // namespace gtd::reading

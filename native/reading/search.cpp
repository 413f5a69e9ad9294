#include "reading/search.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace gtd::reading {
namespace {

constexpr std::size_t kBeam = 8, kMostOptions = 5;
constexpr float kFaintPath = 5e-4f;  // of the best
constexpr float kFaintStep = 2e-4f;  // likewise; such a step could only make a path to be dropped
constexpr float kNegligible = 7;  // nats below a frame's best
// A sure blank parts the strip into stretches that are searched alone, so time stays linear.
constexpr float kSureBlank = 0.97f;
constexpr int kLongestStretch = 64;

struct Option {
  int group;
  float chance;
};

// The groups that matter in one frame of each cell of a block. Its cells lie side by side, so the
// work on all groups is done in vectors, and only these few are looked at alone.
class Shortlist {
 public:
  void fill(const float* logits, int groups) {
    constexpr int kRun = 4 * kCellsInBlock;  // in which no maximum waits for another
    const int size = groups * kCellsInBlock, whole = size / kRun * kRun;
    float tops[kRun];
    for (int i = 0; i < kRun; ++i) tops[i] = logits[i % kCellsInBlock];
    for (int at = 0; at < whole; at += kRun)
      for (int i = 0; i < kRun; ++i) tops[i] = logits[at + i] > tops[i] ? logits[at + i] : tops[i];
    for (int at = whole; at < size; ++at) tops[at - whole] = std::max(tops[at - whole], logits[at]);
    for (int i = kCellsInBlock; i < kRun; ++i) tops[i % kCellsInBlock] = std::max(tops[i % kCellsInBlock], tops[i]);
    float bars[kCellsInBlock];
    for (int cell = 0; cell < kCellsInBlock; ++cell) peaks_[cell] = tops[cell], bars[cell] = tops[cell] - kNegligible;
    marks_.resize(size);
    std::uint8_t* marks = marks_.data();
    for (int at = 0; at < size; at += kCellsInBlock)
      for (int cell = 0; cell < kCellsInBlock; ++cell) marks[at + cell] = logits[at + cell] > bars[cell];
    groups_.resize(groups);
    int *listed = groups_.data(), found = 0;
    for (int group = 0; group < groups; ++group) {
      std::uint32_t any;
      std::memcpy(&any, marks + group * kCellsInBlock, sizeof any);
      listed[found] = group, found += any != 0;
    }
    count_ = found, logits_ = logits;
  }

  // Appends the options of one cell, best first.
  void add(int cell, std::vector<Option>& options) const {
    const std::size_t start = options.size();
    for (int i = 0; i < count_; ++i)
      if (const int at = groups_[i] * kCellsInBlock + cell; marks_[at]) options.push_back({groups_[i], logits_[at] - peaks_[cell]});
    float sum = 0;
    for (std::size_t i = start; i < options.size(); ++i)
      sum += options[i].chance = options[i].chance == 0 ? 1 : std::exp(options[i].chance);
    if (!(sum > 0 && std::isfinite(sum))) options.resize(start), options.push_back({kBlank, sum = 1});
    const auto first = options.begin() + start, last = first + std::min(options.size() - start, kMostOptions);
    std::partial_sort(first, last, options.end(), [](Option a, Option b) { return a.chance > b.chance; });
    options.erase(last, options.end());
    for (std::size_t i = start; i < options.size(); ++i) options[i].chance /= sum;
  }

 private:
  const float* logits_ = nullptr;
  float peaks_[kCellsInBlock] = {};
  std::vector<std::uint8_t> marks_;
  std::vector<int> groups_;
  int count_ = 0;
};

// The last token of a spelling, and the spelling before it.
struct Node {
  int parent;
  Token token;  // until the search ends, its chance is that in its frame
  Context::State state;
  float fit;  // the context's factor for it
};

// All ways to spell the same groups, by whether they end in a blank.
struct Path {
  int node;
  float closed, open;

  float chance() const { return closed + open; }
};

class Beam {
 public:
  explicit Beam(const Context& context) : context_(context), nodes_{{-1, {kBlank, 0, 1}, context.start(), 1}} {}

  void advance(int frame, const Option* first, const Option* last) {
    next_.clear();
    const float least = kFaintStep * paths_[0].chance() * first->chance;
    float considered = 0;
    for (const Option* option = first; option != last; ++option) {
      for (const Path& path : paths_) {
        const float chance = path.chance() * option->chance;
        if (chance < least) break;
        considered += chance;
        if (option->group == kBlank) {
          path_to(path.node).closed += chance;
          continue;
        }
        const bool repeats = nodes_[path.node].token.group == option->group;
        // Two spaces say no more than one.
        const float held = !repeats ? 0 : option->group == kSpace ? path.chance() : path.open;
        if (repeats) show(path.node, frame, option->chance, held);
        if (path.chance() <= held) continue;
        const int child = child_of(path.node, option->group, frame);
        show(child, frame, option->chance, (path.chance() - held) * nodes_[child].fit);
      }
    }
    paths_.swap(next_);
    prune();
    kept_ *= considered;
  }

  void end_line() {
    for (Path& path : paths_) {
      Context::State state = nodes_[path.node].state;
      if (nodes_[path.node].token.group != kSpace) path = {path.node, path.chance() * context_.advance(state, kSpace), 0};
    }
    prune();
  }

  // Whether nothing that follows could change the order of the paths.
  bool is_settled() const {
    return std::all_of(paths_.begin(), paths_.end(), [&](const Path& path) {
      return nodes_[path.node].state == nodes_[paths_[0].node].state;
    });
  }

  // Appends the best spelling, whose doubt goes to the tokens where the others differ, and starts anew.
  void commit(std::vector<Token>& tokens) {
    const std::size_t first = tokens.size();
    float doubts = 0;
    for (int node = paths_[0].node; node > 0; node = nodes_[node].parent) {
      tokens.push_back(nodes_[node].token);
      doubts += tokens.back().chance = doubt_of(nodes_[node]);
    }
    std::reverse(tokens.begin() + first, tokens.end());
    kept_ *= paths_[0].chance();
    for (std::size_t i = first; i < tokens.size(); ++i) tokens[i].chance = std::pow(kept_, tokens[i].chance / doubts);
    if (first == tokens.size() && first > 0) tokens.back().chance *= kept_;
    if (!tokens.empty()) kept_ = 1;
    const Path best = paths_[0];
    nodes_[0] = nodes_[best.node];
    nodes_.resize(1);
    paths_.assign(1, {0, best.closed / best.chance(), best.open / best.chance()});
  }

 private:
  // Keeps the best paths, as shares of one.
  void prune() {
    std::sort(paths_.begin(), paths_.end(), [](const Path& a, const Path& b) { return a.chance() > b.chance(); });
    float all = 0, kept = 0;
    std::size_t count = 0;
    for (const Path& path : paths_) {
      all += path.chance();
      if (count < kBeam && path.chance() >= kFaintPath * paths_[0].chance()) kept = all, ++count;
    }
    paths_.resize(count);
    for (Path& path : paths_) path.closed /= kept, path.open /= kept;
    kept_ *= kept / all;
  }

  // The share of the paths that lack this token, or have another before it.
  float doubt_of(const Node& own) const {
    float doubt = 1e-3f;
    for (const Path& path : paths_) {
      bool has = false;
      for (int node = path.node; node > 0 && !has; node = nodes_[node].parent) {
        const Node& other = nodes_[node];
        has = other.token.group == own.token.group && std::abs(other.token.frame - own.token.frame) <= 2 &&
              (own.token.group == kSpace || nodes_[other.parent].token.frame <= nodes_[own.parent].token.frame + 1);
      }
      if (!has) doubt += path.chance();
    }
    return doubt;
  }

  Path& path_to(int node) {
    for (Path& path : next_)
      if (path.node == node) return path;
    return next_.emplace_back(Path{node, 0, 0});
  }

  int child_of(int parent, int group, int frame) {
    for (int node = int(nodes_.size()) - 1; node > parent; --node)
      if (nodes_[node].parent == parent && nodes_[node].token.group == group) return node;
    Node child{parent, {group, frame, 0}, nodes_[parent].state, 1};
    child.fit = context_.advance(child.state, group);
    nodes_.push_back(child);
    return int(nodes_.size()) - 1;
  }

  void show(int node, int frame, float chance, float before) {
    path_to(node).open += before * chance;
    Token& token = nodes_[node].token;
    if (before * chance > token.chance) token.frame = frame, token.chance = before * chance;
  }

  const Context& context_;
  std::vector<Node> nodes_;
  std::vector<Path> paths_{{0, 1, 0}}, next_;
  float kept_ = 1;  // the share of all spellings that the paths stand for
};

}  // namespace

std::vector<Token> search(const Outputs& outputs, const Context& context) {
  Shortlist shortlists[kFrames];
  std::vector<Option> options;
  std::vector<Token> tokens;
  Beam beam(context);
  for (int frame = 0, begun = 0; frame < outputs.cells * kFrames; ++frame) {
    Shortlist& shortlist = shortlists[frame % kFrames];
    const int cell = frame / kFrames % kCellsInBlock;
    if (cell == 0) shortlist.fill(outputs.groups_in(frame), outputs.groups);
    options.clear();
    shortlist.add(cell, options);
    const Option& best = options[0];
    beam.advance(frame, &best, &best + options.size());
    const bool parts = best.group == kBlank && best.chance > kSureBlank && beam.is_settled();
    if (!parts && frame - begun < kLongestStretch) continue;
    beam.commit(tokens);
    begun = frame + 1;
  }
  beam.end_line();
  beam.commit(tokens);
  return tokens;
}

}  // namespace gtd::reading

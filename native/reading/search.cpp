#include "reading/search.h"

#include <algorithm>
#include <cmath>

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
// best of every sixteenth group is found in vectors, and only where that matters are they looked at alone.
class Shortlist {
 public:
  void fill(const float* logits, int groups) {
    logits_ = logits, size_ = groups * kCellsInBlock;
    float tops[kRun];
    std::fill_n(tops, kRun, -HUGE_VALF);
    for (int at = 0; at < size_; at += kRun)
      for (int i = 0, end = std::min(kRun, size_ - at); i < end; ++i) tops[i] = logits[at + i] > tops[i] ? logits[at + i] : tops[i];
    std::copy_n(tops, kRun, tops_);
  }

  // The options of one cell, best first.
  void list(int cell, std::vector<Option>& options) const {
    float peak = -HUGE_VALF, sum = 0;
    for (int i = cell; i < kRun; i += kCellsInBlock) peak = std::max(peak, tops_[i]);
    const float bar = peak - kNegligible;
    options.clear();
    for (int i = cell; i < kRun; i += kCellsInBlock) {
      if (!(tops_[i] > bar)) continue;
      for (int at = i; at < size_; at += kRun) {
        if (!(logits_[at] > bar)) continue;
        options.push_back({at / kCellsInBlock, logits_[at] == peak ? 1 : std::exp(logits_[at] - peak)});
        sum += options.back().chance;
      }
    }
    if (options.empty()) options.push_back({kBlank, sum = 1});  // the logits are not finite
    if (options.size() > 1) std::sort(options.begin(), options.end(), [](Option a, Option b) { return a.chance > b.chance; });
    if (options.size() > kMostOptions) options.resize(kMostOptions);
    for (Option& option : options) option.chance /= sum;
  }

 private:
  static constexpr int kRun = 16 * kCellsInBlock;

  const float* logits_ = nullptr;
  int size_ = 0;
  float tops_[kRun] = {};
};

// The last token of a spelling, and the spelling before it.
struct Node {
  int parent;
  Token token;  // until the search ends, its chance is that in its frame
  Context::State state;
  float fit;  // the context's factor for it
  int last_child = 0, sibling = 0;  // 0 for none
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
    nodes_[0].last_child = 0;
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
    for (int node = nodes_[parent].last_child; node; node = nodes_[node].sibling)
      if (nodes_[node].token.group == group) return node;
    Node child{parent, {group, frame, 0}, nodes_[parent].state, 1, 0, nodes_[parent].last_child};
    child.fit = context_.advance(child.state, group);
    nodes_.push_back(child);
    return nodes_[parent].last_child = int(nodes_.size()) - 1;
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
    shortlist.list(cell, options);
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

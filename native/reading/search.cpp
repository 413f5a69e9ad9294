#include "reading/search.h"

#include <algorithm>
#include <cmath>

namespace gtd::reading {
namespace {

constexpr int kBeam = 5, kMostOptions = 4;
constexpr float kNegligible = 7;  // nats below a frame's best
// A sure blank parts the strip into stretches that are searched alone, so time stays linear.
constexpr float kSureBlank = 0.97f;
constexpr int kLongestStretch = 24;

struct Option {
  int group;
  float chance;
};

// For each frame, best first.
std::vector<Option> options_in(const Outputs& outputs, std::vector<int>& starts) {
  std::vector<Option> options;
  const int frames = outputs.cells * kFrames;
  float peaks[kFrames][kCellsInBlock];
  for (int frame = 0; frame < frames; ++frame) {
    if (frame % (kFrames * kCellsInBlock) == 0) {  // a block's cells lie side by side, as a vector
      for (int half = 0; half < kFrames; ++half) {
        const float* logits = outputs.groups_in(frame + half);
        float best[kCellsInBlock];
        std::copy_n(logits, kCellsInBlock, best);
        for (int group = 0; group < outputs.groups; ++group, logits += kCellsInBlock)
          for (int cell = 0; cell < kCellsInBlock; ++cell) best[cell] = std::max(best[cell], logits[cell]);
        std::copy_n(best, kCellsInBlock, peaks[half]);
      }
    }
    const float *logits = outputs.groups_in(frame), peak = peaks[frame % kFrames][frame / kFrames % kCellsInBlock];
    const int start = int(options.size());
    starts.push_back(start);
    float sum = 0;
    for (int group = 0; group < outputs.groups; ++group) {
      if (!(logits[group * kCellsInBlock] > peak - kNegligible)) continue;
      options.push_back({group, std::exp(logits[group * kCellsInBlock] - peak)});
      sum += options.back().chance;
    }
    if (!(sum > 0 && std::isfinite(sum))) options.resize(start), options.push_back({kBlank, sum = 1});
    std::sort(options.begin() + start, options.end(), [](Option a, Option b) { return a.chance > b.chance; });
    options.resize(std::min<std::size_t>(options.size(), start + kMostOptions));
    for (std::size_t i = start; i < options.size(); ++i) options[i].chance /= sum;
  }
  starts.push_back(int(options.size()));
  return options;
}

// The last token of a spelling, and the spelling before it.
struct Node {
  int parent;
  Token token;  // its chance is that in its frame
};

// All ways to spell the same groups, by whether they end in a blank.
struct Path {
  int node;
  float closed, open;

  float chance() const { return closed + open; }
};

class Beam {
 public:
  // `held` is the group that the frame before showed, which may go on without being repeated.
  void restart(int held) {
    nodes_.assign(1, {-1, {held, 0, 1}});
    paths_.assign(1, {0, float(held == kBlank), float(held != kBlank)});
  }

  void advance(int frame, const Option* first, const Option* last) {
    next_.clear();
    for (const Path& path : paths_) {
      for (const Option* option = first; option != last; ++option) {
        if (option->group == kBlank) {
          path_to(path.node).closed += path.chance() * option->chance;
          continue;
        }
        const bool repeats = nodes_[path.node].token.group == option->group;
        if (repeats) show(path.node, frame, *option, path.open);
        const float before = repeats ? path.closed : path.chance();
        if (before > 0) show(child_of(path.node, option->group, frame), frame, *option, before);
      }
    }
    std::sort(next_.begin(), next_.end(), [](const Path& a, const Path& b) { return a.chance() > b.chance(); });
    next_.resize(std::min<std::size_t>(next_.size(), kBeam));
    paths_.swap(next_);
  }

  // Appends the best spelling, and returns its chance.
  float finish(std::vector<Token>& tokens) const {
    const std::size_t start = tokens.size();
    for (int node = paths_[0].node; node > 0; node = nodes_[node].parent) tokens.push_back(nodes_[node].token);
    std::reverse(tokens.begin() + start, tokens.end());
    return paths_[0].chance();
  }

 private:
  Path& path_to(int node) {
    for (Path& path : next_)
      if (path.node == node) return path;
    return next_.emplace_back(Path{node, 0, 0});
  }

  int child_of(int parent, int group, int frame) {
    for (int node = int(nodes_.size()) - 1; node > parent; --node)
      if (nodes_[node].parent == parent && nodes_[node].token.group == group) return node;
    nodes_.push_back({parent, {group, frame, 0}});
    return int(nodes_.size()) - 1;
  }

  void show(int node, int frame, Option option, float before) {
    path_to(node).open += before * option.chance;
    Token& token = nodes_[node].token;
    if (before * option.chance > token.chance) token = {option.group, frame, before * option.chance};
  }

  std::vector<Node> nodes_;
  std::vector<Path> paths_, next_;
};

}  // namespace

std::vector<Token> search(const Outputs& outputs) {
  std::vector<int> starts;
  const std::vector<Option> options = options_in(outputs, starts);
  const int frames = int(starts.size()) - 1;
  std::vector<Token> tokens;
  Beam beam;
  beam.restart(kBlank);
  float owed = 1;  // the doubt of stretches that gave no token, before the first that does
  for (int frame = 0, begun = 0; frame < frames; ++frame) {
    const Option& best = options[starts[frame]];
    beam.advance(frame, &best, options.data() + starts[frame + 1]);
    const bool parts = best.group == kBlank && best.chance > kSureBlank;
    if (!parts && frame - begun < kLongestStretch && frame + 1 < frames) continue;
    const std::size_t first = tokens.size();
    owed *= beam.finish(tokens);
    if (tokens.size() > first) {
      const float each = std::pow(owed, 1 / float(tokens.size() - first));
      for (std::size_t i = first; i < tokens.size(); ++i) tokens[i].chance = each;
    } else if (first > 0) {
      tokens.back().chance *= owed;
    }
    owed = tokens.empty() ? owed : 1;
    beam.restart(!tokens.empty() && tokens.back().group == best.group ? best.group : kBlank);
    begun = frame + 1;
  }
  return tokens;
}

}  // namespace gtd::reading

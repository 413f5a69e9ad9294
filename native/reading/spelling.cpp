#include "reading/spelling.h"

#include <algorithm>
#include <cmath>

#include "reading/search.h"

namespace gtd::reading {
namespace {

constexpr float kWidestHalf = 15, kNarrowestHalf = 5;  // of a character, in columns

Kinds kinds_in(const float* logits) {
  float peak = logits[0], sum = 0;
  for (int kind = 1; kind < kKinds; ++kind) peak = std::max(peak, logits[kind * kCellsInBlock]);
  Kinds chances;
  for (int kind = 0; kind < kKinds; ++kind) sum += chances[kind] = std::exp(logits[kind * kCellsInBlock] - peak);
  for (float& chance : chances) chance = sum >= 1 ? chance / sum : 0;
  return chances;
}

float centre(const Token& token) { return (float(token.frame) + 0.5f) * kFrame; }

// Each character reaches half way to its neighbours, and as far on a side where it has none.
void add_word(const Token* first, const Token* last, float from, float to, const Outputs& outputs,
              const Alphabet& alphabet, std::vector<Letter>& letters) {
  const float pitch = last - first > 1 ? (centre(last[-1]) - centre(*first)) / float(last - first - 1) : 24;
  const float half = std::clamp(0.55f * pitch, kNarrowestHalf, kWidestHalf);
  constexpr int kMostAtOnce = 16;
  const float* features[kMostAtOnce];
  Alphabet::Choice choices[kMostAtOnce];
  int chosen = 0, used = 0;
  for (const Token* token = first; token != last; ++token) {
    if (used == chosen) {
      for (chosen = used = 0; chosen < kMostAtOnce && token + chosen != last && token[chosen].group == token->group; ++chosen)
        features[chosen] = outputs.features_in(token[chosen].frame);
      alphabet.choose(token->group, features, kCellsInBlock, chosen, choices);
    }
    const Alphabet::Choice choice = choices[used++];
    const float x = centre(*token);
    const float left = token == first ? std::max(x - half, from) : (centre(token[-1]) + x) / 2;
    const float right = token + 1 == last ? std::min(x + half, to) : (centre(token[1]) + x) / 2;
    letters.push_back({choice.character, left, right, token->chance * choice.chance});
  }
}

}  // namespace

Spelling spell(const Outputs& outputs, const Alphabet& alphabet, const Context& context) {
  Spelling spelling;
  std::vector<float> foreign{0};  // summed over the cells so far
  for (int cell = 0; cell < outputs.cells; ++cell) {
    const Kinds chances = kinds_in(outputs.cell(cell));
    for (int kind = 0; kind < kKinds; ++kind) spelling.kinds[kind] += chances[kind] / float(outputs.cells);
    foreign.push_back(foreign.back() + chances[kForeign] + chances[kForeignLeftwards]);
  }
  if (!alphabet.groups()) return spelling;

  std::vector<Token> tokens = search(outputs, context);
  tokens.push_back({kSpace, outputs.cells * kFrames, 1});
  std::vector<Letter>& letters = spelling.letters;
  const Token* first = tokens.data();
  int start = 0;
  for (const Token& token : tokens) {
    if (token.group != kSpace) continue;
    const int end = token.frame / kFrames;
    const float from = float(start * kCell), to = std::max(centre(token), from);
    const std::size_t before = letters.size();
    if (end > start + 1 && foreign[end] - foreign[start] > 0.5f * float(end - start)) {
      letters.push_back({kUnreadable, from, to, (foreign[end] - foreign[start]) / float(end - start)});
    } else {
      add_word(first, &token, from, to, outputs, alphabet, letters);
    }
    if (letters.size() > before) letters.push_back({alphabet.first_of(kSpace), to, to, token.chance});
    first = &token + 1, start = end;
  }
  if (!letters.empty()) letters.pop_back();
  return spelling;
}

}  // namespace gtd::reading

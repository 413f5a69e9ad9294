// Usage: native_test parity|fuzz|threads|frames ROUNDS, or native_test isa. Run by .ci/native.
#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <thread>

#include "engine/isa.h"
#include "tests/support.h"

namespace gtd::engine::testing {

void require(bool holds, const std::string& fault, int seed) {
  if (holds) return;
  std::fprintf(stderr, "seed %d: %s\n", seed, fault.c_str());
  std::_Exit(1);
}

namespace {

bool close(const Outputs& actual, const Outputs& expected) {
  for (std::size_t output = 0; output < expected.size(); ++output) {
    float scale = 1;
    for (float value : expected[output]) scale = std::max(scale, std::abs(value));
    for (std::size_t i = 0; i < expected[output].size(); ++i)
      if (!(std::abs(actual[output][i] - expected[output][i]) <= 1e-4f * scale)) return false;
  }
  return true;
}

bool within(const Outputs& actual, const Outputs& expected, float worst, double mean) {
  double total = 0;
  for (std::size_t i = 0; i < expected[0].size(); ++i) {
    const float error = std::abs(actual[0][i] - expected[0][i]);
    if (!(error < worst)) return false;
    total += error;
  }
  return total <= 0.05 + mean * double(expected[0].size());
}

// A value that lies on the border between two bytes may round either way, and the next layers pass
// that on.
bool close_in_bytes(const Outputs& actual, const Outputs& expected) { return within(actual, expected, 0.07f, 1e-3); }

// Winograd rounds its points too. The outputs' deviation is about 0.7.
bool close_in_points(const Outputs& actual, const Outputs& expected) { return within(actual, expected, 0.25f, 0.04); }

Program program_for(Random& random, int seed) {
  return (seed % 8 == 7 ? random_winograd_program : seed % 4 == 3 ? random_integer_program : random_program)(random);
}

void parity(int rounds) {
  for (int seed = 0; seed < rounds; ++seed) {
    Random random(seed);
    const bool integers = seed % 4 == 3;
    const Program program = program_for(random, seed);
    const Scene scene = random_scene(random, program.block, 4);
    const Outputs expected = run_reference(program, scene);
    for (auto isa = supported_instruction_sets(); *isa; ++isa) {
      if (integers && !(*isa)->integers) continue;
      const Engine engine(program, **isa);
      ThreadPool one(1), three(3);
      const Outputs actual = run_engine(engine, scene, one);
      const std::string name = (*isa)->name;
      require((seed % 8 == 7 ? close_in_points : integers ? close_in_bytes : close)(actual, expected),
              name + " differs from the reference", seed);
      require(run_engine(engine, scene, three) == actual, name + " depends on threads", seed);
    }
  }
}

void mutate(Random& random, Program& program) {
  LayerSpec& layer = program.layers[random.below(program.layers.size())];
  std::vector<int*> numbers{
      &program.block,     &layer.channels,    &layer.side,   &layer.kernel[0], &layer.kernel[1],
      &layer.dilation[0], &layer.dilation[1], &layer.pad[0], &layer.pad[1],    &layer.groups,
      &layer.zero};
  std::vector<std::vector<float>*> arrays{&layer.weights, &layer.bias};
  for (int& source : layer.sources) numbers.push_back(&source);
  for (StepSpec& step : layer.steps) {
    numbers.push_back(&step.operand);
    arrays.push_back(&step.values);
  }
  switch (random.below(13)) {
    case 0:
    case 1: layer.operation = Operation(random.below(12)); break;
    case 2: layer.steps.push_back({Pointwise(random.below(13)), random.below(8) - 1, {}}); break;
    case 3: arrays[random.below(arrays.size())]->resize(random.below(40)); break;
    case 4: layer.sources.resize(random.below(3)); break;
    case 5: layer.parameters[random.below(2)] = random.below(4) ? 9 * random.real() : NAN; break;
    case 6: std::swap(layer, program.layers[random.below(program.layers.size())]); break;
    case 7: layer.quantum = random.below(4) ? float(random.below(2)) : NAN; break;
    default:
      *numbers[random.below(numbers.size())] =
          random.pick({INT_MIN, -2, -1, 0, 0, 1, 1, 2, 2, 3, 4, 8, 16, 31, 32, 129, 8193, INT_MAX});
  }
}

// A damaged program must be refused, or else run without a sanitizer's complaint.
void fuzz(int rounds) {
  int refused = 0;
  for (int seed = 0; seed < rounds; ++seed) {
    Random random(seed);
    Program program = program_for(random, seed);
    for (int left = 1 + random.below(2); left; --left) mutate(random, program);
    std::vector<const InstructionSet*> sets;
    for (auto isa = supported_instruction_sets(); *isa; ++isa) sets.push_back(*isa);
    try {
      const Engine engine(program, *sets[random.below(sets.size())]);
      ThreadPool pool(1);
      run_engine(engine, random_scene(random, program.block, 2), pool);
    } catch (const std::invalid_argument&) {
      ++refused;
    }
  }
  require(refused > rounds / 4 && refused < rounds * 9 / 10, "too few or too many refusals", 0);
}

void threads(int rounds) {
  ThreadPool shared(4);
  for (int seed = 0; seed < rounds; ++seed) {
    Random random(seed);
    const Program program = random_program(random);
    const Scene scene = random_scene(random, program.block, 7);
    const Engine engine(program, *supported_instruction_sets()[0]);
    ThreadPool one(1);
    const Outputs serial = run_engine(engine, scene, one);
    const auto call = [&] {
      require(run_engine(engine, scene, shared) == serial, "a result depends on threads", seed);
    };
    call();
    std::vector<std::thread> callers;
    shared.expect_work(true);
    for (int caller = 0; caller < 8; ++caller) callers.emplace_back(call);
    for (std::thread& caller : callers) caller.join();
    shared.expect_work(false);
  }
}

}  // namespace
}  // namespace gtd::engine::testing

int main(int count, char** arguments) {
  using namespace gtd::engine;
  const std::string test = count > 1 ? arguments[1] : "";
  const int rounds = count > 2 ? std::atoi(arguments[2]) : 0;
  if (test == "isa") return std::puts(supported_instruction_sets()[0]->name) < 0;
  const auto run = test == "parity"    ? testing::parity
                   : test == "fuzz"    ? testing::fuzz
                   : test == "threads" ? testing::threads
                   : test == "frames"  ? testing::frames_and_maps
                                       : nullptr;
  if (!run || rounds < 1) {
    std::fputs("usage: native_test parity|fuzz|threads|frames ROUNDS, or native_test isa\n", stderr);
    return 2;
  }
  run(rounds);
  std::printf("%s: %d rounds passed\n", test.c_str(), rounds);
}

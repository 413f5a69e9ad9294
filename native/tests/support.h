// Random programs, and a slow dense reference for them.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>
#include <string>
#include <vector>

#include "engine/engine.h"

namespace gtd::engine::testing {

// The standard's distributions differ between libraries; these do not.
class Random {
 public:
  explicit Random(unsigned seed) : bits_(seed) {}
  int below(std::size_t end) { return int(bits_() % end); }
  int pick(std::initializer_list<int> choices) { return choices.begin()[below(choices.size())]; }
  float real() { return float(below(2001) - 1000) / 1000; }

 private:
  std::mt19937 bits_;
};

struct Scene {
  int rows, columns, height, width;
  std::vector<std::uint8_t> pixels;
  std::vector<std::int32_t> blocks;
  int wanted;
};

using Outputs = std::vector<std::vector<float>>;

void require(bool holds, const std::string& fault, int seed);
void frames_and_maps(int rounds);

Program random_program(Random& random);
Program random_integer_program(Random& random);
Program random_winograd_program(Random& random);
Scene random_scene(Random& random, int block, int most_blocks_across);

Outputs run_engine(const Engine& engine, const Scene& scene, ThreadPool& pool);
Outputs run_reference(const Program& program, const Scene& scene);

}  // namespace gtd::engine::testing

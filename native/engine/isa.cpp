#include "engine/isa.h"

#include <vector>

#if defined(GTD_X86) && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace gtd::engine {
namespace {

#ifdef GTD_X86
struct Features {
  bool avx2, avx512;
};

Features x86_features() {
#ifdef _MSC_VER
  int basic[4], extended[4];
  __cpuid(basic, 0);
  if (basic[0] < 7) return {false, false};
  __cpuid(basic, 1);
  __cpuidex(extended, 7, 0);
  const auto has = [](int word, int bit) { return ((unsigned(word) >> bit) & 1) != 0; };
  const auto saved = has(basic[2], 27) ? _xgetbv(0) : 0;  // the registers that the OS preserves
  const bool avx2 = (saved & 0x6) == 0x6 && has(basic[2], 12) && has(extended[1], 5);
  return {avx2, avx2 && (saved & 0xe0) == 0xe0 && has(extended[1], 16) && has(extended[1], 17) &&
                    has(extended[1], 30) && has(extended[1], 31)};
#else
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
  return {avx2, avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                    __builtin_cpu_supports("avx512vl")};
#endif
}
#endif

std::vector<const InstructionSet*> detect() {
  std::vector<const InstructionSet*> sets;
#if defined(GTD_X86)
  const Features features = x86_features();
  if (features.avx512) sets.push_back(&kAvx512);
  if (features.avx2) sets.push_back(&kAvx2);
#elif defined(GTD_ARM)
  sets.push_back(&kNeon);
#endif
  sets.push_back(&kPortable);
  sets.push_back(nullptr);
  return sets;
}

}  // namespace

const InstructionSet* const* supported_instruction_sets() {
  static const std::vector<const InstructionSet*> sets = detect();
  return sets.data();
}

}  // namespace gtd::engine

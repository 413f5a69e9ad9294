#include "engine/isa.h"

#include <vector>

#if defined(GTD_X86) && defined(_MSC_VER)
#include <intrin.h>
#elif defined(GTD_X86)
#include <cpuid.h>
#elif defined(GTD_ARM) && defined(__linux__)
#include <sys/auxv.h>
#elif defined(GTD_ARM) && defined(_WIN32)
#include <windows.h>
#endif

namespace gtd::engine {
namespace {

#ifdef GTD_X86
struct Features {
  bool avx2, avx2_vnni, avx512, avx512_vnni;
};

struct Registers {
  unsigned eax, ebx, ecx, edx;
};

Registers identify(int leaf, int part) {
#ifdef _MSC_VER
  int words[4];
  __cpuidex(words, leaf, part);
  return {unsigned(words[0]), unsigned(words[1]), unsigned(words[2]), unsigned(words[3])};
#else
  Registers found{};
  __cpuid_count(leaf, part, found.eax, found.ebx, found.ecx, found.edx);
  return found;
#endif
}

// The kinds of register that the OS preserves.
unsigned saved_registers() {
#ifdef _MSC_VER
  return unsigned(_xgetbv(0));
#else
  unsigned low, high;
  __asm__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
  return low;
#endif
}

Features x86_features() {
  const auto has = [](unsigned word, int bit) { return (word >> bit & 1) != 0; };
  const Registers basic = identify(1, 0);
  if (identify(0, 0).eax < 7 || !has(basic.ecx, 27)) return {};
  const Registers more = identify(7, 0);
  const unsigned saved = saved_registers();
  const bool avx2 = (saved & 0x6) == 0x6 && has(basic.ecx, 12) && has(more.ebx, 5);
  const bool avx512 = avx2 && (saved & 0xe0) == 0xe0 && has(more.ebx, 16) && has(more.ebx, 17) &&
                      has(more.ebx, 30) && has(more.ebx, 31);
  return {avx2, avx2 && more.eax >= 1 && has(identify(7, 1).eax, 4), avx512,
          avx512 && has(more.ecx, 11)};
}
#elif defined(GTD_ARM)
bool has_dot_products() {
#if defined(__linux__)
  return (getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0;
#elif defined(_WIN32)
  return IsProcessorFeaturePresent(PF_ARM_V82_DP_INSTRUCTIONS_AVAILABLE) != 0;
#elif defined(__APPLE__)
  return true;  // every Mac with an ARM processor
#else
  return false;
#endif
}
#endif

std::vector<const InstructionSet*> detect() {
  std::vector<const InstructionSet*> sets;
#if defined(GTD_X86)
  const Features features = x86_features();
  if (features.avx512_vnni) sets.push_back(&kAvx512Vnni);
  if (features.avx512) sets.push_back(&kAvx512);
  if (features.avx2_vnni) sets.push_back(&kAvx2Vnni);
  if (features.avx2) sets.push_back(&kAvx2);
#elif defined(GTD_ARM)
  if (has_dot_products()) sets.push_back(&kNeonDotprod);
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

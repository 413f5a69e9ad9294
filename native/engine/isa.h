// The builds of the kernels, and the choice between them.
#pragma once

#include "engine/layer.h"

#if defined(__x86_64__) || defined(_M_X64)
#define GTD_X86 1
#elif defined(__aarch64__) || defined(_M_ARM64)
#define GTD_ARM 1
#endif

namespace gtd::engine {

extern const InstructionSet kAvx512Vnni, kAvx512, kAvx2Vnni, kAvx2, kNeonDotprod, kNeon, kPortable;
extern const IntegerKernels kIntegersAvx512Vnni, kIntegersAvx2Vnni, kIntegersAvx2, kIntegersDotprod;

// Those that this CPU runs, fastest first, and then a null pointer.
const InstructionSet* const* supported_instruction_sets();

}  // namespace gtd::engine

// All that the kernels take from outside. It is included before their namespace opens.
#pragma once

#include <math.h>
#include <string.h>

#include "engine/isa.h"

#ifdef _MSC_VER
#define GTD_INLINE __forceinline
#define GTD_NOINLINE __declspec(noinline)
#define GTD_UNROLL
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
// Instrumenting unrolled kernels takes minutes and finds nothing more.
#define GTD_INLINE inline
#define GTD_NOINLINE
#define GTD_UNROLL
#else
#define GTD_INLINE inline __attribute__((always_inline))
#define GTD_NOINLINE __attribute__((noinline))
#define GTD_UNROLL _Pragma("GCC unroll 16")
#endif

// All that the kernels take from outside. It is included before their namespace opens.
#pragma once

#include <math.h>
#include <string.h>

#include "engine/isa.h"

#ifndef _MSC_VER
#define GTD_PREFETCH(address) __builtin_prefetch(address, 0, 2)
#elif defined(GTD_X86)
#include <xmmintrin.h>
#define GTD_PREFETCH(address) _mm_prefetch(reinterpret_cast<const char*>(address), _MM_HINT_T1)
#else
#include <intrin.h>
#define GTD_PREFETCH(address) __prefetch(address)
#endif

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

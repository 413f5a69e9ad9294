// All that the kernels take from outside. It is included before their namespace opens.
#pragma once

#include <math.h>
#include <string.h>

#include "engine/isa.h"

#ifdef GTD_X86
#if defined(__GNUC__) && !defined(__clang__) && defined(__AVX512F__)
// GCC 12 warns about the deliberately undefined registers in its own intrinsics.
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <immintrin.h>
#elif defined(GTD_ARM)
#include <arm_neon.h>
#endif

#ifndef _MSC_VER
#define GTD_PREFETCH(address) __builtin_prefetch(address, 0, 2)
#elif defined(GTD_X86)
#define GTD_PREFETCH(address) _mm_prefetch(reinterpret_cast<const char*>(address), _MM_HINT_T1)
#else
#include <intrin.h>
#define GTD_PREFETCH(address) __prefetch(address)
#endif

// A register of 32-bit numbers. With the intrinsics' own type, GCC copies and spills every sum.
#if defined(_MSC_VER) && !defined(__clang__)
#define GTD_WORDS(Register) Register
#pragma fp_contract(off)  // as -ffp-contract=off; /fp:precise alone may fuse
#else
#define GTD_WORDS(Register) int __attribute__((vector_size(sizeof(Register))))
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
// Its lambdas must be inlined early, or the sums that they refer to stay in memory.
#define GTD_NOINLINE __attribute__((noinline, flatten))
#define GTD_UNROLL _Pragma("GCC unroll 16")
#endif

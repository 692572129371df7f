/* The CPU paths that this build holds. */
#ifndef NONET_PATHS_H
#define NONET_PATHS_H

#include "classic/solve/search.h"

/* Not 64-bit Windows under GCC, which misaligns AVX registers that it spills to the stack. */
#if defined(__x86_64__) && !(defined(_WIN32) && !defined(__clang__))
#define HAVE_AVX_PATHS 1
#endif

/* A WebAssembly module with SIMD cannot load without it, so a fallback would only add to its size.
 */
#ifndef __wasm_simd128__
#define HAVE_PORTABLE_PATH 1
#endif

#if defined(__SSE2__)
#define SIMD128_NAME "sse2"
#elif defined(__ARM_NEON)
#define SIMD128_NAME "neon"
#elif defined(__wasm_simd128__)
#define SIMD128_NAME "simd128"
#endif

extern const cpu_path nonet_path_portable, nonet_path_simd128, nonet_path_avx2, nonet_path_avx512,
    nonet_path_avx512_narrow;

#endif

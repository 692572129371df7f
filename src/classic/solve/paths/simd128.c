/* The engines on the 128-bit vectors that every CPU of the target has. */
#include "classic/solve/paths/paths.h"

#ifdef SIMD128_NAME
#define VECTOR_BITS 128
#define PATH_SYMBOL nonet_path_simd128
#define PATH_NAME SIMD128_NAME
#include "classic/solve/kernels.h"
#endif

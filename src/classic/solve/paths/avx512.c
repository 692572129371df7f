/* The engines on AVX-512. */
#include "classic/solve/paths/paths.h"

#ifdef HAVE_AVX_PATHS
#define VECTOR_BITS 512
#define PATH_SYMBOL nonet_path_avx512
#define PATH_NAME "avx512"
#define PATH_TARGET "avx512f,avx512vl,avx512bw,avx512dq,avx2,bmi,bmi2,popcnt"
#define PATH_HAS_TERNARY_LOGIC 1
#include "classic/solve/kernels.h"
#endif

/* The engines on AVX2. */
#include "classic/solve/paths/paths.h"

#ifdef HAVE_AVX_PATHS
#define VECTOR_BITS 256
#define PATH_SYMBOL nonet_path_avx2
#define PATH_NAME "avx2"
#define PATH_TARGET "avx2,bmi,bmi2,popcnt"
#include "classic/solve/kernels.h"
#endif

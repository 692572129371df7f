/* The 512-lane engine without AVX-512, so that its logic is tested on any CPU. */
#define VECTOR_BITS 512
#define PATH_SYMBOL path_512_emulated
#define PATH_NAME "512 lanes, emulated"
#include "classic/solve/kernels.h"

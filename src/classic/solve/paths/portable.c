/* The engines on 64-bit words, for any machine. */
#include "classic/solve/paths/paths.h"

#ifdef HAVE_PORTABLE_PATH
#define VECTOR_BITS 64
#define PATH_SYMBOL nonet_path_portable
#define PATH_NAME "portable"
#include "classic/solve/kernels.h"
#endif

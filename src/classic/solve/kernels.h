/* Compiles both fast engines for one instruction set. The including file defines
 *   VECTOR_BITS   the width of a vector, and so the number of lanes
 *   PATH_SYMBOL   the cpu_path to define
 *   PATH_NAME     its name for users
 *   PATH_TARGET   (optional) the instruction sets to allow, beyond the build's own
 *   PATH_HAS_TERNARY_LOGIC   (optional) if these include AVX-512 */
#include <string.h>

#include "base/bytes.h"
#include "base/matching.h"
#include "classic/solve/search.h"
#include "classic/solve/vector.h"

#ifdef PATH_TARGET
BEGIN_TARGET(PATH_TARGET)
#endif

#include "classic/solve/single/search.h"
#include "classic/solve/batch/search.h"

#ifdef PATH_TARGET
END_TARGET
#endif

const cpu_path PATH_SYMBOL = {PATH_NAME, LANES, sizeof(batch), search_one, search_batch};

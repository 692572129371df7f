/* One large count, shared between threads. */
#ifndef NONET_SHARED_COUNT_H
#define NONET_SHARED_COUNT_H

#include "base/crew.h"
#include "classic/solve/solver.h"

/* As nonet_solver_count, helped by the threads that are idle. */
int64_t nonet_count_in_parts(solver *s, crew *c, const uint8_t *grid, const uint16_t *candidates,
                             int64_t limit);

#endif

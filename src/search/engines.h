/* Searches any puzzle with the engine that suits it. */
#ifndef NONET_ENGINES_H
#define NONET_ENGINES_H

#include "classic/solve/solver.h"
#include "search/search.h"

typedef struct {
    solver *classic;
    searcher *general;
} engines;

/* As nonet_search_count. A classic puzzle's solution is the smallest, so that it is the same on
 * every CPU, as any other's is. */
int64_t nonet_count_any(engines e, const nonet_puzzle *p, int64_t limit, uint8_t *solution);

#endif

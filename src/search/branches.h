/* One large count, whose untried branches go to the threads that are idle. */
#ifndef NONET_BRANCHES_H
#define NONET_BRANCHES_H

#include "search/stages.h"

/* Goes on with a search that has a crew, that has set one solution aside, and that stands at a
 * second. Returns the whole count, as nonet_search_count does, or OUT_OF_PATIENCE. */
int64_t nonet_count_branches(search *run, const nonet_puzzle *p, int64_t limit);

#endif

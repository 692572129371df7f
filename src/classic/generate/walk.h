/* The search for rare puzzles. */
#ifndef NONET_WALK_H
#define NONET_WALK_H

#include "classic/generate/generator.h"

/* Searches until it has the puzzle with this key, whose first `attempts_made` attempts have failed.
 * It uses all the generator's drafts, and leaves the puzzle in the first. */
int nonet_walk_to_puzzle(generator *g, uint64_t key, uint64_t attempts_made);

#endif

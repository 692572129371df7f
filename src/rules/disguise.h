/* Equivalent puzzles of any size and rules. docs/equivalence.md says which moves each rule allows.
 */
#ifndef NONET_DISGUISE_H
#define NONET_DISGUISE_H

#include "base/random.h"
#include "rules/rules.h"

/* Makes a zeroed or used puzzle a random equivalent of another. Fails only for want of memory. */
int nonet_disguise(const nonet_puzzle *p, random_stream random, nonet_puzzle *to);

/* A hash that equal puzzles share, however their constraints are listed. */
uint64_t nonet_hash_puzzle(const nonet_puzzle *p);

/* One that equivalent puzzles share. */
uint64_t nonet_hash_class(const nonet_puzzle *p);

#endif

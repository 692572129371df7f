/* One search of one puzzle, from solution to solution. */
#ifndef NONET_METHODS_H
#define NONET_METHODS_H

#include "search/engine.h"
#include "search/search.h"

enum { EXHAUSTED = 0, FOUND = 1, OUT_OF_PATIENCE = INT32_MIN };

typedef struct {
    searcher *s;
    engine *e;
    unsigned steps;
    int64_t patience; /* conflicts left */
    int64_t restarts, until_restart;
    int clause_limit;
    bool is_plain;
    int64_t turn_conflicts, turn_length;
    double explored; /* the part of the tree that the plain method has finished */
} search;

/* Returns as nonet_engine_build does. Only a search that is not thorough can run out of patience.
 */
int nonet_start_search(search *run, searcher *s, const nonet_puzzle *p, bool thorough);

/* Returns FOUND, EXHAUSTED if there is no solution above the floor, OUT_OF_PATIENCE or an error. */
int nonet_search_above_floor(search *run);

/* Starts a level. Every event so far must have been followed up. */
void nonet_guess(search *run, int variable, digit_mask value);

/* All is known under the latest guess, so the level below it takes its opposite and becomes the
 * floor. That lists each solution once without a clause for each. False if there is no guess. */
bool nonet_flip_guess(engine *e);

#endif

/* Trials of small changes to a puzzle that has no solution, or several. */
#ifndef NONET_SUSPECTS_H
#define NONET_SUSPECTS_H

#include "puzzle/cellset.h"
#include "search/engines.h"

/* Effort is counted and bounded, so in a large or hard puzzle a trial may miss what it looks for.
 * The caller sets the first three fields, and zeroes the rest. */
typedef struct {
    const nonet_puzzle *puzzle;
    solver *classic;
    const stop_signal *stop;

    searcher general;
    int64_t setting_up, most_effort;
    int error;
} repair_search;

/* Frees it. Returns NONET_OK, or the error that voids its results. */
int nonet_end_repairs(repair_search *r);

bool nonet_is_solvable_without(repair_search *r, cellset clues);

/* The clues whose removal, each alone, leaves a solution. If there is none: two to remove together,
 * or else some of which none can stay. */
cellset nonet_find_culprits(repair_search *r, bool *go_together);

/* The constraint that an unsolvable puzzle is best without: the first that leaves it one solution,
 * or else any; or -1. */
int nonet_find_misread_constraint(repair_search *r);

/* Adds a nonet_candidate for each single clue, added or changed, that leaves exactly one solution:
 * likeliest first, with those of a cell together. */
void nonet_find_suspects(repair_search *r, int verdict, buffer *found);

#endif

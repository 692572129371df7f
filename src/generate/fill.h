/* Solved grids that obey a frame's houses, peers and arcs. */
#ifndef NONET_FILL_H
#define NONET_FILL_H

#include "base/random.h"
#include "generate/marking.h"

typedef struct {
    pencilling before;
    int cell, digit;
} guess;

/* Workspace. */
typedef struct {
    guess guesses[MOST_CELLS];
    int weights[MOST_CELLS];                    /* how often a guess there has failed */
    uint8_t clashes[MOST_CELLS][LARGEST_SIZE];  /* what each digit would have in each cell */
    int barred_until[MOST_CELLS][LARGEST_SIZE]; /* the move at which it may return there */
} filler;

typedef enum { FILLED, NOT_FOUND, IMPOSSIBLE } fill_result;

/* Each of these makes the marking's solution, or leaves it alone. */

/* By guessing, up to a number of dead ends. */
fill_result nonet_fill_by_search(filler *w, marking *s, random_stream *random, int dead_ends);

/* By changing digits that clash, up to a number of moves. It suits large grids with loose rules. */
fill_result nonet_fill_by_repair(filler *w, marking *s, random_stream *random, int moves);

/* With digits that advance by fixed steps. That meets the tightest rules, but has little variety.
 */
fill_result nonet_fill_by_steps(filler *w, marking *s, random_stream *random, int unused);

#endif

/* The solutions of puzzles that differ only slightly from the next. Its own is likely to be near
 * them, so the learner guesses what most of them say. */
#ifndef NONET_PRECEDENTS_H
#define NONET_PRECEDENTS_H

#include "puzzle/puzzle.h"

typedef struct {
    int count;
    int votes[MOST_CELLS][LARGEST_SIZE]; /* how many have each digit, from 0, in each cell */
} precedents;

static inline void forget_precedents(precedents *known, int cell_count)
{
    known->count = 0;
    memset(known->votes, 0, (size_t)cell_count * sizeof *known->votes);
}

static inline void add_precedent(precedents *known, const uint8_t *solution, int cell_count)
{
    known->count++;
    for (int cell = 0; cell < cell_count; cell++)
        known->votes[cell][solution[cell] - 1]++;
}

#endif

/* The solver's work as callers are given it: the smallest of several solutions, zeros where there
 * is none, and no array that may not be NULL. */
#ifndef NONET_ANSWERS_H
#define NONET_ANSWERS_H

#include "classic/solve/solver.h"

/* As nonet_count, or with `smallest` as nonet_solve. */
int64_t nonet_answer(solver *s, const uint8_t *grid, const uint16_t *candidates, int64_t limit,
                     bool smallest, uint8_t *solution);

/* As nonet_count_many, or with `smallest` as nonet_solve_many. */
int nonet_answer_many(solver *s, size_t n, const uint8_t *grids, const uint16_t *candidates,
                      int64_t limit, bool smallest, uint8_t *solutions, int64_t *counts);

/* As nonet_redundant_clues, for a puzzle that has one solution. */
int nonet_list_redundant(solver *s, const uint8_t *grid, const uint16_t *candidates,
                         uint8_t *cells);

#endif

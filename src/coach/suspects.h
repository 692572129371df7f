/* The single clues, added or changed, that would give a broken puzzle exactly one solution. */
#ifndef NONET_SUSPECTS_H
#define NONET_SUSPECTS_H

#include "classic/solve/solver.h"

typedef struct {
    uint8_t grid[CELLS];
    uint16_t allowed[CELLS];
} puzzle;

typedef struct {
    int count;
    nonet_candidate clues[CELLS * DIGITS];
} suspect_list;

/* Lists them all, likeliest first, with those of one cell together. Returns NONET_OK or an error.
 */
int nonet_find_suspects(solver *s, const puzzle *p, suspect_list *found);

#endif

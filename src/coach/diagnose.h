/* What to tell a player whose puzzle does not have exactly one solution. Each of these adds to the
 * text, gives the cells that it speaks of, and returns NONET_OK or an error. */
#ifndef NONET_DIAGNOSE_H
#define NONET_DIAGNOSE_H

#include "classic/solve/solver.h"
#include "coach/phrases.h"

typedef struct {
    uint8_t grid[CELLS];
    uint16_t allowed[CELLS];
} puzzle;

int nonet_diagnose_multiple(solver *s, const puzzle *p, buffer *text, cell_set *cells);
int nonet_diagnose_unsolvable(solver *s, const puzzle *p, buffer *text, cell_set *cells);

#endif

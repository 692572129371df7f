/* Decides what a grid says. A printed puzzle has one solution, which settles most doubtful cells.
 */
#ifndef NONET_SETTLE_H
#define NONET_SETTLE_H

#include "classic/solve/solver.h"
#include "scan/cells.h"

typedef enum { CELL_CLEAR, CELL_SETTLED, CELL_DOUBTFUL } certainty;

typedef struct {
    uint8_t grid[CELLS];
    certainty cells[CELLS];
    bool has_one_solution;
} decision;

/* Returns NONET_OK or NONET_ERROR_STOPPED. */
int nonet_settle(solver *engine, const cell_odds odds[CELLS], decision *d);

#endif

/* Decides what a grid says. A printed puzzle has one solution, which settles most doubtful cells.
 */
#ifndef NONET_SETTLE_H
#define NONET_SETTLE_H

#include "scan/layout.h"
#include "scan/network.h"

typedef enum { CELL_CLEAR, CELL_SETTLED, CELL_DOUBTFUL } certainty;

typedef struct {
    uint8_t grid[GRID_CELLS];
    certainty cells[GRID_CELLS];
    bool has_one_solution;
} decision;

/* Returns NONET_OK, or the counter's error. */
int nonet_settle(const solution_counter *counter, const layout *l, const cell_odds *odds,
                 decision *d);

#endif

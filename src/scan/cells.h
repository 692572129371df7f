/* Straightens a grid, turns it upright, and weighs what each of its cells may hold. */
#ifndef NONET_CELLS_H
#define NONET_CELLS_H

#include "classic/grid/grid.h"
#include "scan/lattice.h"
#include "scan/network.h"

enum { CELL_SIDE = 32, GRID_SIDE = DIGITS * CELL_SIDE };

/* How much less likely each class is than the likeliest: the logarithm of the odds, times ONE. */
typedef struct {
    int costs[CLASSES];
    int best;
} cell_odds;

/* Draws the grid in `straight`, which is GRID_SIDE pixels square. A cell that is not wholly in the
 * picture counts as STRANGE_INK. */
void nonet_weigh_cells(const pyramid *p, const mesh *m, uint8_t *straight, cell_odds odds[CELLS]);

#endif

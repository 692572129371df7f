/* Straightens a grid, turns it upright, and weighs what each of its cells may hold. */
#ifndef NONET_CELLS_H
#define NONET_CELLS_H

#include "scan/lattice.h"
#include "scan/tones.h"

/* Draws the grid in `straight`, which is GRID_SIDE pixels square. A cell that is not wholly in the
 * picture counts as STRANGE_INK. */
void nonet_weigh_cells(const pyramid *p, const mesh *m, uint8_t *straight, lit_grid *lit,
                       cell_odds odds[CELLS]);

#endif

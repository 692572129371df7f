/* Straightens a grid, turns it upright, and weighs what each of its cells may hold. */
#ifndef NONET_CELLS_H
#define NONET_CELLS_H

#include "scan/lattice.h"
#include "scan/tones.h"

/* Draws the grid in `straight`, whose rows are GRID_SIDE apart, and turns the mesh with it. A cell
 * that is not wholly in the picture counts as STRANGE_INK, with no cost for any other class. Lines
 * on the diagonals are wiped out, if an earlier call showed them; the mesh is upright by then. */
void nonet_weigh_cells(const pyramid *p, mesh *m, bool has_diagonals, uint8_t *straight,
                       lit_grid *lit, cell_odds *odds);

/* What a cell holds, if it may be written by hand. */
cell_odds nonet_weigh_writing(const lit_grid *lit, int cell);

#endif

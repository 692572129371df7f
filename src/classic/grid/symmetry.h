/* The symmetries of a pattern of clues, each a bit of enum nonet_symmetry. */
#ifndef NONET_SYMMETRY_H
#define NONET_SYMMETRY_H

#include "classic/grid/grid.h"
#include "nonet.h"

/* Where one symmetry takes a cell. With no symmetry, the cell stays. */
int nonet_cell_image(int cell, int symmetry);

int nonet_symmetries_of(const uint8_t *grid);

/* "none", then the name of each bit from the lowest, then NULL. */
extern const char *const nonet_symmetry_names[];

#endif

/* Cuts one search into many, by trying each digit in a few cells. */
#ifndef NONET_SPLIT_H
#define NONET_SPLIT_H

#include "classic/grid/grid.h"

/* As nonet_split. */
int nonet_split_grid(const uint8_t *grid, bool in_order, int most, uint8_t (*parts)[CELLS]);

#endif

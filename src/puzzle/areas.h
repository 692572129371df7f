/* The areas that walls cut a grid into. */
#ifndef NONET_AREAS_H
#define NONET_AREAS_H

#include "puzzle/puzzle.h"

enum { OPEN_LEFT = 1, OPEN_UP = 2 };

/* `ways` tells which of its sides each cell has no wall on. Numbers the areas from 0 in reading
 * order, and returns how many there are. */
int nonet_find_areas(int size, const uint8_t *ways, cell_id *areas);

/* Makes them the regions. Returns false, changing nothing, unless each has a row's worth of cells.
 */
bool nonet_take_regions(nonet_puzzle *p, const cell_id *areas);

#endif

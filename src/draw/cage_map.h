/* Killer cages as a map of the cells, for a drawing in text. */
#ifndef NONET_CAGE_MAP_H
#define NONET_CAGE_MAP_H

#include "puzzle/puzzle.h"

/* As nonet_puzzle_cages. */
int nonet_map_cages(const nonet_puzzle *p, int *cages, int *sums);

#endif

/* A jigsaw's regions. */
#ifndef NONET_REGIONS_H
#define NONET_REGIONS_H

#include "base/random.h"
#include "puzzle/puzzle.h"

/* Gives any size compact regions to start from. For a square size they are the usual boxes. */
void nonet_lay_blocks(int size, int8_t *regions);

/* Reshapes regions, each in one piece. Given a solution, each keeps all of its digits. */
void nonet_stir_regions(int size, const uint8_t *solution, random_stream *random, int8_t *regions);

/* Whether none is a rectangle, and no wall runs right across the grid. */
bool nonet_are_irregular(int size, const int8_t *regions);

/* The cells beside one, or the cell itself where the grid ends. */
static inline int cell_beside(int size, int cell, int side)
{
    int other = cell + (side & 1 ? 1 : -1) * (side & 2 ? size : 1);

    return other >= 0 && other < size * size && (side & 2 || other / size == cell / size) ? other
                                                                                          : cell;
}

enum { SIDES = 4 };

#endif

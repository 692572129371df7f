/* The symmetries of the pattern of clues, in a grid of any size. */
#ifndef NONET_PUZZLE_SYMMETRY_H
#define NONET_PUZZLE_SYMMETRY_H

#include "puzzle/puzzle.h"

/* As nonet_symmetries. */
int nonet_puzzle_symmetries(const nonet_puzzle *p);

#endif

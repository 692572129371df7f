/* The symmetries of the pattern of clues, in a grid of any size. */
#ifndef NONET_PUZZLE_SYMMETRY_H
#define NONET_PUZZLE_SYMMETRY_H

#include "puzzle/puzzle.h"

/* Where one symmetry takes a cell. With no symmetry, the cell stays. It may be ABSENT. */
int nonet_image_of(const nonet_board *b, int cell, int symmetry);

/* As nonet_symmetries. */
int nonet_puzzle_symmetries(const nonet_puzzle *p);

#endif

/* The last attempt at a grid in a stretch of a reply. */
#ifndef NONET_ATTEMPTS_H
#define NONET_ATTEMPTS_H

#include "puzzle/puzzle.h"

/* From the least that a text can show to the most. */
typedef enum {
    ATTEMPT_NONE,
    ATTEMPT_PUZZLE,  /* it only restates the clues */
    ATTEMPT_REMARKS, /* placements such as "r1c1 is 6" among other words */
    ATTEMPT_PLACED,  /* placements and little else */
    ATTEMPT_DAMAGED, /* most of a grid, or one with cells that are no digits */
    ATTEMPT_GRID
} attempt;

/* The cells may be in the puzzle's symbols, or else in the usual ones or in numbers. */
attempt nonet_find_attempt(slice glyphs, const nonet_puzzle *p, uint8_t *grid);

#endif

/* Every cell whose digit breaks a rule, where nonet_find_breach stops at the first. */
#ifndef NONET_CLASHES_H
#define NONET_CLASHES_H

#include "puzzle/puzzle.h"

/* As nonet_puzzle_clashes, for digits that are in range. */
int nonet_list_clashes(const nonet_puzzle *p, const uint8_t *digits, uint16_t *cells);

#endif

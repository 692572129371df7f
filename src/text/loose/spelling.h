/* Which digits the signs of a whole grid are. */
#ifndef NONET_SPELLING_H
#define NONET_SPELLING_H

#include "text/loose/cell_list.h"

/* Fills in the puzzle, or its problem. */
void nonet_spell_puzzle(scope *s, const cell_list *list, int size, reading *r);

/* A cell with one candidate is a clue. */
void nonet_set_candidates(const digit_set *cells, reading *r);

#endif

/* A position, with its candidates kept in every view that a technique looks at. */
#ifndef NONET_LOGIC_BOARD_H
#define NONET_LOGIC_BOARD_H

#include "classic/rate/sets.h"

typedef struct {
    candidate_set cells;             /* where each digit may still go */
    digit_set candidates[CELLS];     /* none in a filled cell */
    uint16_t places[HOUSES][DIGITS]; /* where in a house a digit may still go */
    digit_set lone[HOUSES];          /* the digits with exactly one such place */
    uint8_t grid[CELLS];             /* 1 to 9, or 0 for empty */
    uint8_t empty[HOUSES];           /* how many of a house's cells are */
    uint8_t copies[DIGITS];          /* how often a digit has been placed */
    house_set nearly_full;           /* those with one empty cell */
    int empty_cells;
} board;

/* The clues must not clash. Either array may be NULL. */
void nonet_board_start(board *b, const uint8_t *grid, const uint16_t *allowed);

/* For both, the digit must be a candidate of the cell. */
void nonet_board_place(board *b, int cell, int digit);
void nonet_board_remove(board *b, int cell, int digit);

/* The cells that have from 2 to `most` candidates, which is 2 or 3. */
cell_set nonet_cells_with_up_to(const board *b, int most);

#endif

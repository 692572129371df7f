/* Where the cells are. They are numbered from 0 in reading order, passing over the absent ones. */
#ifndef NONET_PUZZLE_BOARD_H
#define NONET_PUZZLE_BOARD_H

#include <stdbool.h>

#include "base/message.h"
#include "base/slice.h"
#include "nonet.h"
#include "puzzle/digits.h"

enum {
    SMALLEST_SIZE = 4, /* a puzzle's size is how many digits it has */
    LARGEST_SIZE = 25,
    MOST_CELLS = NONET_MOST_CELLS,
    ABSENT = -1
};

typedef uint16_t cell_id;
typedef struct nonet_board_grid board_grid;

typedef struct {
    int row, column;
} cell_place;

typedef struct {
    char text[NONET_NAME_SIZE];
} place_name;

extern const nonet_board nonet_classic_board, nonet_samurai_board;

nonet_board nonet_square_board(int size);

/* Checks a caller's board, and fills in its grids, the places outside those and its cell count. */
int nonet_complete_board(nonet_board *b, message *why);

static inline int digit_count(const nonet_board *b)
{
    return b->highest - b->lowest + 1;
}

static inline bool has_gaps(const nonet_board *b)
{
    return b->cell_count != b->rows * b->columns;
}

/* Whether it is one whole grid, each of whose rows and columns holds every digit. */
static inline bool is_square(const nonet_board *b)
{
    return b->grid_count == 1 && !has_gaps(b) && b->rows == b->columns &&
           b->rows == digit_count(b) && !b->repeats;
}

/* Whether it is a square with digits from 1 and no extra cell, as other programs expect. */
static inline bool is_ordinary(const nonet_board *b)
{
    return is_square(b) && b->lowest == 1 && !b->extra_cells;
}

bool nonet_is_samurai(const nonet_board *b);

int nonet_cell_among_gaps(const nonet_board *b, int row, int column);
cell_place nonet_place_among_gaps(const nonet_board *b, int cell);

/* ABSENT if there is none, as beyond the board. */
static inline int board_cell(const nonet_board *b, int row, int column)
{
    if (row < 0 || row >= b->rows || column < 0 || column >= b->columns)
        return ABSENT;
    return has_gaps(b) ? nonet_cell_among_gaps(b, row, column) : row * b->columns + column;
}

/* Extra cells are below the board, and touch nothing. */
static inline cell_place place_of(const nonet_board *b, int cell)
{
    return has_gaps(b) || cell >= b->cell_count
               ? nonet_place_among_gaps(b, cell)
               : (cell_place){cell / b->columns, cell % b->columns};
}

/* The cell so many rows down and columns right, or ABSENT. */
static inline int neighbour_of(const nonet_board *b, int cell, int down, int right)
{
    cell_place at = place_of(b, cell);

    return cell < b->cell_count ? board_cell(b, at.row + down, at.column + right) : ABSENT;
}

/* "r4c5", or "x1" for the first extra cell. */
place_name nonet_name_cell(const nonet_board *b, int cell);

/* Its inverse, in either case. ABSENT if no cell has the name. */
int nonet_find_cell(const nonet_board *b, slice name);

#endif

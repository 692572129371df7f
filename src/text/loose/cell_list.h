/* Cells gathered one by one or row by row, whatever form they come from, with their first fault. */
#ifndef NONET_CELL_LIST_H
#define NONET_CELL_LIST_H

#include "text/loose/cells.h"

enum { MOST_ROWS = DIGITS / 2 + 1 }; /* of a grid: more than half */

typedef struct {
    int64_t line; /* 0 for none */
    cell_fault cause;
} placed_fault;

/* A zeroed list is empty. */
typedef struct {
    digit_set cells[CELLS];
    int count; /* may be more than are kept */
    bool has_blank;
    placed_fault fault;
    odd_blank odd;      /* once it is proved, the fault is none */
    placed_fault group; /* the first cell of several digits: a fault if there are blanks too */

    /* For cells that come one by one, and may or may not be laid out in rows. */
    int count_at_break, whole_rows;
    placed_fault odd_row;
} cell_list;

void nonet_add_digits(cell_list *list, digit_set digits, int64_t line);

/* Returns false if the word is no cell. It takes a cell's place all the same. */
bool nonet_add_word(cell_list *list, slice word, int64_t line);

void nonet_add_cells(cell_list *list, const cell_list *more);

/* Notes that a row of this many cells is not a row of nine, unless there is an earlier fault. */
void nonet_note_row_width(placed_fault *fault, int width, int64_t line);

/* Notes a line end or the like after the latest cell. */
void nonet_break_row(cell_list *list, int64_t line);

void nonet_finish_list(const cell_list *list, reading *r);

#endif

/* 81 integers wrapped at any width, as the textbook program takes a 9x9. The lines of a block are
 * noted here too, in case they turn out to be that and not the rows of a grid. */
#ifndef NONET_INTEGERS_H
#define NONET_INTEGERS_H

#include "text/loose/row.h"

/* A zeroed list is empty. */
typedef struct {
    buffer cells;
    bool is_broken; /* some line was not integers, or ran on from one puzzle into the next */
    size_t lines, nines, near_nines, whole_rows; /* lines of nine, of about nine, of 18 or 27... */
    int first_width;
    bool is_ragged;
} integer_list;

/* How many integers from 0 to 9 the line has: 0 if it has anything else, or 81 or more. */
int nonet_count_integers(slice glyphs);

void nonet_add_integers(integer_list *list, slice glyphs, int count);
void nonet_clear_integers(integer_list *list);

/* Whether the lines are whole puzzles, and neither a grid, sound or damaged, nor grids side by
 * side. */
bool nonet_are_wrapped(const integer_list *list);

static inline bool wants_more_integers(const integer_list *list)
{
    return !list->is_broken && list->cells.size % CELLS != 0;
}

/* Adds a record for each puzzle of wrapped lines. */
void nonet_read_wrapped(const integer_list *list, const grid_row *rows, record_queue *records);

#endif

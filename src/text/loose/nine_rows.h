/* Makes a puzzle of nine rows. */
#ifndef NONET_NINE_ROWS_H
#define NONET_NINE_ROWS_H

#include "text/loose/row.h"

/* Whether all nine have labels that run in order. */
bool nonet_are_labelled(const grid_row *rows);

/* Whether it numbers the columns, from 0 or 1. */
bool nonet_is_column_header(const grid_row *row);

/* Fills in the puzzle, or its problem. */
void nonet_read_nine_rows(const grid_row *rows, reading *r);

/* Refuses rows that are not nine, naming the first that has a fault of its own if there is one. */
void nonet_refuse_rows(const grid_row *rows, size_t count, reading *r);

/* Whether they are a whole grid of some other size. */
bool nonet_is_other_size(const grid_row *rows, size_t count);

#endif

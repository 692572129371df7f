/* Makes a puzzle of rows, and finds which size they are. */
#ifndef NONET_LOOSE_GRID_H
#define NONET_LOOSE_GRID_H

#include "text/loose/maps.h"
#include "text/loose/row.h"

/* Where rows keep their text, and where their puzzles go. */
typedef struct {
    record_queue *records;
    buffer text;
    map_joiner maps;
} grid_reader;

/* Whether so many rows have labels that run in order. */
bool nonet_are_labelled(const grid_row *rows, int count);

/* Whether it numbers so many columns, from 0, 1 or A. */
bool nonet_is_column_header(const grid_row *row, int count);

/* The size of which the rows are whole grids, or 0. It may read them anew. */
int nonet_fitting_size(const grid_reader *g, grid_row *rows, size_t count);

/* The size that rows seem meant to have, though they are unfinished or damaged. */
int nonet_likely_size(const scope *s, const grid_row *rows, size_t count);

/* Adds the record of `size` rows. */
void nonet_read_rows(grid_reader *g, grid_row *rows, int size);

/* Returns false, adding no record, unless the rows are clues with their map beside them. */
bool nonet_read_halves(grid_reader *g, grid_row *rows, size_t count);

/* Refuses rows that make no grid, naming the first that has a fault of its own if there is one. */
void nonet_refuse_rows(const grid_reader *g, grid_row *rows, size_t count, int size);

#endif

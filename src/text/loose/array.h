/* What the items between two brackets add up to: a row, a grid, or nothing of interest. */
#ifndef NONET_ARRAY_H
#define NONET_ARRAY_H

#include "text/loose/cell_list.h"

/* A zeroed array is empty. Once it has rows, its other items do not count. */
typedef struct {
    cell_list list;
    int plain_cells, groups, strays; /* among its items */
    int rows, whole_rows, first_width;
    bool ragged;
} array;

/* A string or a word, as glyphs: a cell, a row such as "53..7....", or a stray. */
void nonet_add_item(array *a, slice glyphs, int64_t line);

/* An inner array, which may be a row. */
void nonet_add_inner(array *a, const array *inner, int64_t line);

/* Whether it is meant as a grid, whole or damaged. Code has many small arrays that are not. */
bool nonet_is_grid_like(const array *a);

/* Fills in the puzzle, or its problem. */
void nonet_read_array(const array *a, reading *r);

#endif

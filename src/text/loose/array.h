/* What the items between two brackets add up to: a row, a grid, or nothing of interest. */
#ifndef NONET_ARRAY_H
#define NONET_ARRAY_H

#include "text/loose/cell_list.h"

/* Once it has rows, its other items do not count. */
typedef struct {
    int plain_cells, groups, strays; /* among its items */
    int rows, whole_rows;            /* the latter are as wide as expected */
    struct {
        int width;
        int64_t line;
    } row_at[LARGEST_SIZE];
    cell_list list;
} array;

static inline void clear_array(array *a)
{
    memset(a, 0, offsetof(array, row_at));
    clear_list(&a->list);
}

/* A string or a word, as glyphs: a cell, a row such as "53..7....", or a stray. */
void nonet_add_item(const scope *s, array *a, slice glyphs, bool is_name, int64_t line);

/* An inner array, which may be a row. */
void nonet_add_inner(const scope *s, array *a, const array *inner, int64_t line);

/* Whether it is meant as a grid, whole or damaged. Code has many small arrays that are not. */
bool nonet_is_grid_like(const scope *s, const array *a);

/* Fills in the puzzle, or its problem. */
void nonet_read_array(scope *s, const array *a, reading *r);

#endif

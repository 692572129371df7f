/* The lists of cells in which no digit repeats, whatever the constraints. They are numbered from 0:
 * the rows and then the columns of each grid, and then the regions. One may be short or empty. */
#ifndef NONET_HOUSES_H
#define NONET_HOUSES_H

#include "puzzle/puzzle.h"

typedef enum { HOUSE_ROW, HOUSE_COLUMN, HOUSE_BOX, HOUSE_REGION } house_kind;

typedef struct {
    house_kind kind; /* HOUSE_REGION for a box too */
    int number;      /* from 0: the board's row or column, or the region */
    int count;
    cell_id cells[LARGEST_SIZE]; /* in reading order */
} house_list;

static inline int line_count(const nonet_board *b)
{
    int count = 0;

    for (int i = 0; i < b->grid_count && !b->repeats; i++)
        count += b->grids[i].rows + b->grids[i].columns;
    return count;
}

static inline int house_count(const nonet_puzzle *p)
{
    return line_count(&p->board) + region_count(p);
}

void nonet_list_house(const nonet_puzzle *p, int house, house_list *list);

#endif

/* Divides the rows of a finished block into grids. */
#ifndef NONET_PARTITION_H
#define NONET_PARTITION_H

#include "text/loose/grid.h"

/* So many rows together are a grid of their own, and not bands of one. */
static inline size_t most_of_a_grid(int size)
{
    return (size_t)(size - size / 4);
}

/* An empty line parts rows more than any rulers do. */
static inline int gap_weight(row_gap gap)
{
    return 4 * gap.empty_lines + gap.rulers;
}

/* One of a grid's cells that have a line each, or a number such as 10 that is out of range there.
 */
static inline bool is_lone_cell(const grid_row *row)
{
    return row->own_width <= 2 && row->width <= 2;
}

/* Whether the only gap is a divider under the first row. */
bool nonet_is_markdown(const grid_row *rows, size_t count);

/* Adds a record for each grid, good or bad. With `goes_on`, the rows touch earlier grids. */
void nonet_partition(grid_reader *g, grid_row *rows, size_t count, bool goes_on);

#endif

/* A BLOCK is the rows since the last title or record. This stage holds them until it is sure where
 * each grid starts, so that a missing row is never borrowed from the next. */
#ifndef NONET_BLOCK_H
#define NONET_BLOCK_H

#include "text/loose/grid.h"
#include "text/loose/integers.h"

typedef struct {
    grid_reader grids;
    buffer rows;
    integer_list integers;
    int size;        /* that its rows seem to have */
    row_gap gap;     /* since the last row */
    unsigned blanks; /* the kinds in its rows, leaving out those that may be rulers */
    int width;       /* of the latest of those rows */
    bool goes_on;    /* it touches grids that were let go before its end was seen */

    /* For rows that are being typed. */
    size_t rows_told;  /* how many have been looked over for a doubt */
    bool awaits_again; /* the typist was asked for the last row again */
    char doubt[128];
} row_block;

void nonet_add_row(row_block *b, const grid_row *row, slice glyphs);

/* An empty line, or a ruler. */
void nonet_add_gap(row_block *b, row_gap gap, slice ruler);

/* A line of one kind of blank is a row only if other rows use that blank. */
bool nonet_may_be_ruler(const grid_row *row);

/* The last grid stays held, since a map or rules may follow it. */
void nonet_end_block(row_block *b);

/* Forgets its rows. */
void nonet_clear_block(row_block *b);

/* Ends a block that has whole grids, and nothing to suggest that it has more to come. */
void nonet_pause_block(row_block *b);

/* As nonet_reader_doubt. */
const char *nonet_doubt_block(row_block *b);

static inline size_t block_size(const row_block *b)
{
    return COUNT(&b->rows, grid_row);
}

static inline int likely_size(const row_block *b)
{
    return block_size(b) ? b->size : expected_size(b->grids.records->scope);
}

/* Whether the next line would touch an unfinished grid. */
bool nonet_is_within_grid(const row_block *b);

#endif

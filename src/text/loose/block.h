/* A BLOCK is the rows since the last title or record. This stage holds them until it is sure where
 * each grid starts, so that a missing row is never borrowed from the next. */
#ifndef NONET_BLOCK_H
#define NONET_BLOCK_H

#include "text/loose/integers.h"

typedef struct {
    record_queue *records;
    buffer rows;
    integer_list integers;
    row_gap gap;     /* since the last row */
    unsigned blanks; /* the kinds in its rows, leaving out those that may be rulers */
    bool goes_on;    /* it touches grids that were let go before its end was seen */

    /* For rows that are being typed. */
    size_t rows_told;  /* how many have been looked over for a doubt */
    bool awaits_again; /* the typist was asked for the last row again */
    char doubt[128];
} row_block;

/* `glyphs` are those of its line, if the row has integers. */
void nonet_add_row(row_block *b, const grid_row *row, slice glyphs);

/* An empty line, or a ruler. */
void nonet_add_gap(row_block *b, row_gap gap);

void nonet_end_block(row_block *b);

/* Ends a block that has whole grids, and nothing to suggest that it has more to come. */
void nonet_pause_block(row_block *b);

/* As nonet_reader_doubt. */
const char *nonet_doubt_block(row_block *b);

static inline size_t block_size(const row_block *b)
{
    return COUNT(&b->rows, grid_row);
}

/* Whether the next line would touch an unfinished grid. */
bool nonet_is_within_grid(const row_block *b);

#endif

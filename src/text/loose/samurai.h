/* A samurai, as 21 rows. Its first six rows could be those of another grid, so
 * lines are held until the seventh tells. */
#ifndef NONET_SAMURAI_H
#define NONET_SAMURAI_H

#include "text/loose/cell_list.h"

/* It starts out zeroed. */
typedef struct {
    buffer lines; /* each with its line end */
    int64_t first_line, latest_line;
    int rows;
    bool has_dashes; /* for blanks, so that a line of them is a row */
    bool is_replayed;
    placed_fault fault;
    uint8_t clues[SAMURAI_CELLS];
} samurai_rows;

typedef enum { SAMURAI_NOT, SAMURAI_HELD, SAMURAI_WHOLE } samurai_answer;

/* After SAMURAI_NOT, the lines held so far and this one are for another reader. */
samurai_answer nonet_offer_samurai_line(samurai_rows *s, slice glyphs, int64_t line);

/* Whether the rows held can be nothing else. */
bool nonet_is_surely_samurai(const samurai_rows *s);

/* Fills in the puzzle or its problem, and empties the rows. */
void nonet_take_samurai(samurai_rows *s, scope *within, reading *r);

#endif

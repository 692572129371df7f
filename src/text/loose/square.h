/* Grids of other sizes, written row by row. A SQUARE is n rows of n cells. Rows that may belong to
 * one are held until that is settled, and if they do not, they go on to the 9x9 stages as they
 * came.
 */
#ifndef NONET_SQUARE_H
#define NONET_SQUARE_H

#include "text/loose/loose.h"
#include "text/loose/scope.h"

typedef struct {
    loose_reader *loose;
    buffer lines; /* the glyphs of each, with a newline */
    int64_t first_line;
    buffer signs, row_lines; /* `width` signs and one line number for each row */
    int width, band;         /* the latter counts the rows since an empty line */
    int highest, large_rows; /* the latter have a digit above 9 that is no label */
    reading fault;           /* the first row of another width */
    char doubt[96];
} square_reader;

static inline bool holds_rows(const square_reader *q)
{
    return q->lines.size > 0;
}

/* Each returns whether it took the line. The first is for when rows are held, and lets them go if
 * it does not. The second also reads a whole puzzle on one line. */
bool nonet_continue_square(square_reader *q, slice glyphs, int64_t line);
bool nonet_begin_square(square_reader *q, slice glyphs, int64_t line);

void nonet_end_square(square_reader *q);

/* Lets whole squares go. */
void nonet_pause_square(square_reader *q);

/* For a typist: lets a first row go that is more likely a slip in a row of nine. If the
 * size is certain and the last row has another, drops that row and says so; or else gives NULL. */
const char *nonet_doubt_square(square_reader *q);

#endif

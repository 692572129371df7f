/* Rows that are whole only once something is taken off them. */
#ifndef NONET_UNTIDY_H
#define NONET_UNTIDY_H

#include "text/loose/row.h"

enum { LONGEST_UNTIDY_ROW = 256 }; /* in glyphs: nine full sets of candidates, widely spaced */

/* Returns true, and fills in the row, if it has the signs with which a forum points at candidates,
 * a separator for its blank, or words to its right. `glyphs` then loses those, perhaps by moving to
 * `room`. `within_grid` tells that it would touch an unfinished grid. */
bool nonet_parse_untidy_row(slice *glyphs, uint8_t *room, int size, bool within_grid,
                            grid_row *row);

/* Whether it is a grid's ruler with words to its right. */
bool nonet_is_untidy_ruler(slice glyphs);

#endif

/* Rows that are whole only once something is taken off them. */
#ifndef NONET_UNTIDY_H
#define NONET_UNTIDY_H

#include "text/loose/row.h"

/* Returns true, and fills in the row, if it has an odd blank, the signs with which a forum points
 * at candidates, or words to its right. `within_grid` tells that it would touch an unfinished grid.
 */
bool nonet_parse_untidy_row(slice glyphs, bool within_grid, grid_row *row);

/* Whether it is a grid's ruler with words to its right. */
bool nonet_is_untidy_ruler(slice glyphs);

#endif

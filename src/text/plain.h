/* The short cut past all the stages, for the lines that large files are made of: a puzzle as 81
 * digits and dots, alone or in a table's row that has no quotes. */
#ifndef NONET_PLAIN_H
#define NONET_PLAIN_H

#include "text/route.h"

/* Which lines, if any, the stages would now do no more with than read as a grid. */
plain_form nonet_plain_form(const nonet_reader *r);

/* Reads up to `most` lines of the reader's `plain` form, and returns how many. */
size_t nonet_read_plain(nonet_reader *r, size_t most, uint8_t *grids);

#endif

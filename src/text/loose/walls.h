/* The regions that a grid's bars, rulers and gaps draw. */
#ifndef NONET_WALLS_H
#define NONET_WALLS_H

#include "text/loose/row.h"

/* Gives them to the record's puzzle, or refuses it. `columns` has a bit for each field of the rows
 * that holds a cell, and `text` is what the block keeps. */
void nonet_read_walls(scope *s, slice text, const grid_row *rows, uint32_t columns, reading *r);

#endif

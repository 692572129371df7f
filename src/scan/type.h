/* The clues of one grid are set in one type, at one size and place, and a digit looks the same
 * each time. Handwriting does not. */
#ifndef NONET_TYPE_H
#define NONET_TYPE_H

#include "scan/tones.h"

/* Makes STRANGE_INK likelier where a digit is unlike the grid's others, and less likely where it is
 * just like them. The odds between digits stay as they are. */
void nonet_compare_type(const lit_grid *lit, cell_odds *odds);

/* The height in pixels of a cell's ink. */
float nonet_type_height(const lit_grid *lit, int cell);

/* How unlike two cells' middles are: from 0 for the same shape, to 1. */
float nonet_unlikeness(const lit_grid *lit, int cell, int other);

#endif

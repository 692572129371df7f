/* The clues of one grid are set in one type, at one size and place, and a digit looks the same
 * each time. Handwriting does not. */
#ifndef NONET_TYPE_H
#define NONET_TYPE_H

#include "scan/tones.h"

/* Makes STRANGE_INK likelier where a digit is unlike the grid's others, and less likely where it is
 * just like them. The odds between digits stay as they are. */
void nonet_compare_type(const uint8_t *straight, const tones all[CELLS], cell_odds odds[CELLS]);

#endif

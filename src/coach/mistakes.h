/* A player's mistakes, in a puzzle of any size. */
#ifndef NONET_MISTAKES_H
#define NONET_MISTAKES_H

#include "puzzle/voice.h"

/* `entries` and `marks` may be NULL, and have 0 where the player wrote nothing. */
typedef struct {
    int size;
    const uint8_t *clues, *solution, *entries;
    const digit_mask *candidates, *marks;
    symbol_set symbols;
} played_grid;

/* Lists each wrong digit, and 0 where a cell's marks have lost the right one. Adds them to the
 * text, and returns how many there are. */
int nonet_find_mistakes(const played_grid *g, nonet_mark *mistakes, voice v);

#endif

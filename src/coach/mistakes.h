/* A player's mistakes, in a puzzle of any size. */
#ifndef NONET_MISTAKES_H
#define NONET_MISTAKES_H

#include "puzzle/voice.h"

/* Lists each wrong digit, and 0 where a cell's marks have lost the right one. Adds them to the
 * text, and returns how many there are. `entries` and `marks` may be NULL, and have 0 where the
 * player wrote nothing. */
int nonet_find_mistakes(const nonet_puzzle *p, const uint8_t *solution, const uint8_t *entries,
                        const digit_mask *marks, nonet_candidate *mistakes, voice v);

#endif

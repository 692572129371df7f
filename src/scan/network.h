/* The digit classifier: a small convolutional network, in whole numbers. */
#ifndef NONET_NETWORK_H
#define NONET_NETWORK_H

#include <stdint.h>

/* The classes are an empty cell (0), the nine digits, and ink that is no upright printed digit. */
enum { STRANGE_INK = 10, CLASSES };

enum { PATCH = 28, ONE = 256 };

/* How much less likely each class is than the likeliest: the logarithm of the odds, times ONE. */
typedef struct {
    int costs[CLASSES];
    int best;
} cell_odds;

/* The patch is the middle of a cell, with paper at 0 and ink at about ONE. The scores are the
 * natural logarithms of the classes' odds, times ONE. */
void nonet_classify(const int16_t patch[PATCH * PATCH], int scores[CLASSES]);

#endif

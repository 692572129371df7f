/* The classifiers: two small convolutional networks, in whole numbers. */
#ifndef NONET_NETWORK_H
#define NONET_NETWORK_H

#include <stdint.h>

/* The classes are an empty cell (0), the values 1 to 16, other ink, and the figure 0. */
enum { STRANGE_INK = 17, FIGURE_ZERO, CLASSES };

/* The first knows only upright printed digits from 1 to 9, and calls handwriting strange. The
 * second knows every class, in print or by hand. */
typedef enum { PRINTED_DIGITS, ANY_SYMBOL } classifier;

enum { PATCH = 28, ONE = 256 };

/* How much less likely each class is than the likeliest: the logarithm of the odds, times ONE. */
typedef struct {
    int costs[CLASSES];
    int best;
} cell_odds;

/* The patch is the middle of a cell, with paper at 0 and ink at about ONE. The scores are the
 * natural logarithms of the classes' odds, times ONE. */
void nonet_classify(classifier which, const int16_t patch[PATCH * PATCH], int scores[CLASSES]);

/* From the sum of the scores of so many views. */
cell_odds nonet_odds_of(const int scores[CLASSES], int views);

/* The least cost of any class but that one. */
static inline int rival_cost(const cell_odds *odds, int but)
{
    int least = INT32_MAX;

    for (int i = 0; i < CLASSES; i++)
        if (i != but && odds->costs[i] < least)
            least = odds->costs[i];
    return least;
}

#endif

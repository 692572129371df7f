/* Finds places that look like one cell of a grid: patches of paper with four straight sides. */
#ifndef NONET_SEEDS_H
#define NONET_SEEDS_H

#include "scan/image.h"

enum { MOST_SEEDS = 120 };

/* Gives each patch as a frame at its top left corner, the largest first, and returns how many, or
 * NONET_ERROR_MEMORY. */
int nonet_find_seeds(const image *im, polarity lines, frame seeds[MOST_SEEDS]);

#endif

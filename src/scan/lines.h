/* Measures ruled lines where they are expected. */
#ifndef NONET_LINES_H
#define NONET_LINES_H

#include "scan/image.h"

/* The crossing of two lines that is nearest to where the frame expects one. */
point nonet_find_crossing(const image *im, const frame *expected);

/* Whether a line, or an edge between two tones, runs all the way from one crossing to the next.
 * `across` is a cell's width at right angles to it. */
bool nonet_is_ruled(const image *im, point from, point to, point across);

#endif

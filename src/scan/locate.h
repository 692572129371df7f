/* Finds the grids that a picture is of. */
#ifndef NONET_LOCATE_H
#define NONET_LOCATE_H

#include "base/stop.h"
#include "scan/lattice.h"

enum { MOST_GRIDS = 24 };

/* A grid that fills the middle of the picture is its subject, and comes alone. Otherwise these are
 * the largest grid and those of about its size, in reading order. Returns how many, or an error. */
int nonet_locate_grids(const pyramid *p, const stop_signal *stop, mesh grids[MOST_GRIDS]);

#endif

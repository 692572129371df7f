/* Random solved grids. */
#ifndef NONET_SOLVED_GRID_H
#define NONET_SOLVED_GRID_H

#include "base/random.h"
#include "classic/grid/grid.h"

/* One trial, which fills the grid or else returns false. Every solved grid comes from exactly one
 * of a trial's 9! * 56^3 * 216^4 * 8^3 equally likely courses, and 9.39% of them give a grid. */
bool nonet_try_solved_grid(random_stream *random, uint8_t *grid);

/* Any of the 6,670,903,752,021,072,936,960 solved grids, each as likely as any other. */
static inline void random_solved_grid(random_stream *random, uint8_t *grid)
{
    while (!nonet_try_solved_grid(random, grid)) {
    }
}

#endif

/* Orbits: the sets of cells that a symmetry maps onto each other. Their clues come and go together.
 * Without a symmetry, each cell is an orbit. */
#ifndef NONET_ORBITS_H
#define NONET_ORBITS_H

#include "base/random.h"
#include "classic/grid/grid.h"

enum { LARGEST_ORBIT = 4 };

typedef struct {
    uint8_t size, cells[LARGEST_ORBIT];
} orbit;

typedef struct {
    int count;
    int usual_size; /* the others are single cells, on the axis or at the centre */
    orbit at[CELLS];
} orbit_list;

static inline void clear_orbit(uint8_t *grid, const orbit *o)
{
    for (int i = 0; i < o->size; i++)
        grid[o->cells[i]] = 0;
}

/* In the reading order of their first cells. */
void nonet_list_orbits(int symmetry, orbit_list *orbits);

/* The numbers of all the orbits, in a random order. */
void nonet_shuffle_orbits(const orbit_list *orbits, random_stream *random, uint8_t order[CELLS]);

/* Whether some orbits have this many cells between them. */
bool nonet_orbits_can_total(const orbit_list *orbits, int cells);

#endif

#include "classic/generate/orbits.h"

#include "classic/grid/symmetry.h"

void nonet_list_orbits(int symmetry, orbit_list *orbits)
{
    bool listed[CELLS] = {false};

    *orbits = (orbit_list){.usual_size = 1};
    for (int first = 0; first < CELLS; first++) {
        if (listed[first])
            continue;
        orbit *o = &orbits->at[orbits->count++];
        for (int cell = first; !listed[cell]; cell = nonet_cell_image(cell, symmetry)) {
            listed[cell] = true;
            o->cells[o->size++] = (uint8_t)cell;
        }
        if (o->size > 1)
            orbits->usual_size = o->size;
    }
}

void nonet_shuffle_orbits(const orbit_list *orbits, random_stream *random, uint8_t order[CELLS])
{
    for (int i = 0; i < CELLS; i++)
        order[i] = (uint8_t)i;
    random_shuffle(random, order, orbits->count);
}

bool nonet_orbits_can_total(const orbit_list *orbits, int cells)
{
    /* Every symmetry leaves the centre alone, and so can make up a remainder of 1. */
    return cells % orbits->usual_size <= 1;
}

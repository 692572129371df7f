/* Finds a grid's regions from the weight of its lines. */
#ifndef NONET_WALLS_H
#define NONET_WALLS_H

#include "scan/layout.h"
#include "scan/sides.h"

typedef enum {
    WALLS_SEEN,
    WALLS_UNSEEN, /* all lines are about alike */
    WALLS_STRAY   /* heavy lines make neither boxes nor regions */
} wall_finding;

/* Fills in the regions. Where it sees none, they are the usual boxes. */
wall_finding nonet_find_walls(const close_view *v, layout *l);

#endif

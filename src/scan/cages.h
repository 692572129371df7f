/* Reads a killer's dashed cages, and the sums in their corners. */
#ifndef NONET_CAGES_H
#define NONET_CAGES_H

#include "scan/layout.h"
#include "scan/sides.h"

bool nonet_has_cages(const close_view *v);

/* Dashes draw a mesh aside. This gives one that is on the solid lines between them. */
mesh nonet_mesh_between_cages(close_view v);

/* Returns false if it could not read them all. They must cover the grid, and their sums
 * must have the grid's total. */
bool nonet_find_cages(const close_view *v, layout *l);

#endif

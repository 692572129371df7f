/* Grows a grid from one cell, crossing by crossing. Each is expected where its neighbours suggest
 * and then measured, so the grid follows perspective and a bent page. */
#ifndef NONET_LATTICE_H
#define NONET_LATTICE_H

#include "scan/image.h"

enum { SMALLEST_GRID = 4, LARGEST_GRID = 16, GRID_CELLS = LARGEST_GRID * LARGEST_GRID };

typedef struct {
    int size;                                            /* cells to a side */
    point crossings[LARGEST_GRID + 1][LARGEST_GRID + 1]; /* by row and column */
    int strays;                                          /* crossings that were out of line */
    int quality;  /* how many in 180 of the sides were seen, less the strays */
    bool goes_on; /* its lines run on past it, as in a larger grid */
} mesh;

/* Returns whether a square of cells was found about the seed. Adds the crossings that it
 * measured to `*work`. */
bool nonet_grow_mesh(const pyramid *p, const frame *seed, mesh *found, int *work);

/* Puts every crossing where one perspective, fitted to them all, expects it. */
void nonet_flatten_mesh(mesh *m);

/* The point at a distance in cells from the top left corner. */
point nonet_mesh_point(const mesh *m, float x, float y);

/* The whole grid, as nearly as a parallelogram gives it. */
frame nonet_mesh_outline(const mesh *m);

#endif

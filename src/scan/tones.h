/* Tells paper from ink in each cell of a straightened grid. */
#ifndef NONET_TONES_H
#define NONET_TONES_H

#include "classic/grid/grid.h"
#include "scan/lattice.h"
#include "scan/network.h"

enum {
    CELL_SIDE = 32,
    GRID_SIDE = LARGEST_GRID * CELL_SIDE, /* from one row of pixels to the next, at any size */
    MARGIN = (CELL_SIDE - PATCH) / 2,
    RIM = 6 /* the middle of a cell, where no line comes, is this far from its sides */
};

typedef struct {
    int paper;           /* the median grey */
    int darker, lighter; /* how far from that the middle goes */
    polarity ink;
    int full;           /* the difference from the paper that the classifier sees as ONE */
    bool is_recoloured; /* as apps do to a chosen or clashing cell, which hides its type */
} tones;

static inline const uint8_t *corner_of(const uint8_t *straight, int size, int cell)
{
    return straight + (cell / size * GRID_SIDE + cell % size) * CELL_SIDE;
}

static inline int strength(const tones *t, polarity ink)
{
    return ink == DARK_INK ? t->darker : t->lighter;
}

/* Of a 9x9, 17. Other sizes are taken to need as large a share of their cells. */
static inline int fewest_clues(int size)
{
    return size * size * FEWEST_CLUES / CELLS;
}

/* A grid without the shadows that crossed its cells. */
typedef struct {
    int size;
    polarity ink; /* of most cells */
    uint8_t grey[GRID_SIDE * GRID_SIDE], spare[GRID_SIDE * GRID_SIDE];
    tones cells[GRID_CELLS];
} lit_grid;

/* Gives the paper, and how far from it the middle goes. */
tones nonet_cell_tones(const uint8_t *corner);

void nonet_light_evenly(const uint8_t *straight, int size, lit_grid *lit);

#endif

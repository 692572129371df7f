/* Tells paper from ink in each cell of a straightened grid. */
#ifndef NONET_TONES_H
#define NONET_TONES_H

#include "classic/grid/grid.h"
#include "scan/image.h"
#include "scan/network.h"

enum {
    CELL_SIDE = 32,
    GRID_SIDE = DIGITS * CELL_SIDE,
    MARGIN = (CELL_SIDE - PATCH) / 2,
    RIM = 6 /* the middle of a cell, where no line comes, is this far from its sides */
};

typedef struct {
    int paper;           /* the median grey */
    int darker, lighter; /* how far from that the middle goes */
    polarity ink;
    int full; /* the difference from the paper that the classifier sees as ONE */
} tones;

static inline const uint8_t *corner_of(const uint8_t *straight, int cell)
{
    return straight + (row_of(cell) * GRID_SIDE + column_of(cell)) * CELL_SIDE;
}

static inline int strength(const tones *t, polarity ink)
{
    return ink == DARK_INK ? t->darker : t->lighter;
}

/* A grid without the shadows that crossed its cells. */
typedef struct {
    uint8_t grey[GRID_SIDE * GRID_SIDE], spare[GRID_SIDE * GRID_SIDE];
    tones cells[CELLS];
} lit_grid;

void nonet_light_evenly(const uint8_t *straight, lit_grid *lit);

#endif

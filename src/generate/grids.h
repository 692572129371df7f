/* The solved grid that a puzzle is made from, with its regions and the rules of the whole grid. */
#ifndef NONET_GRIDS_H
#define NONET_GRIDS_H

#include "generate/fill.h"
#include "generate/order.h"

typedef struct {
    /* A grid that obeys an order's rules proves that there are some, and serves where no other is
     * found. It depends on the size and the genres alone. */
    int size;
    unsigned genres;
    int method; /* that found it */
    uint8_t ancestor[MOST_CELLS];
    int8_t regions[MOST_CELLS];

    uint8_t latest[MOST_CELLS]; /* before a jigsaw changed it */
    filler filler;
} grid_source;

/* Makes the puzzle an empty grid with the order's rules of the whole grid. */
int nonet_lay_bare_grid(const order *o, nonet_puzzle *p, message *why);

/* Finds the ancestor, unless the source has it, or refuses the order. The puzzle is workspace. */
int nonet_open_source(grid_source *g, const order *o, marking *s, nonet_puzzle *p, message *why);

/* Gives the marking a new solution, and the bare puzzle its regions. Returns 1, or 0 if the regions
 * are not good enough, or an error. After a puzzle's first grid it takes less trouble, and may
 * only disguise the latest. The frame then has a windoku's hidden windows too. */
int nonet_draw_grid(grid_source *g, const order *o, marking *s, random_stream *random,
                    bool is_first, nonet_puzzle *p);

#endif

/* A puzzle without its givens, laid out for quick deduction. */
#ifndef NONET_FRAME_H
#define NONET_FRAME_H

#include "rules/facts.h"

enum {
    MOST_HOUSES = 192, /* a samurai has 131 */
    MOST_PEERS = 200,
    MOST_ARCS = 22, /* five to each side, and two along a line */
    MOST_LOOSE_FACTS = 512,
    CELL_WORDS = (MOST_CELLS + 63) / 64,
    LARGEST_CAGE = 5,
    MOST_TERMS = 9,
    NO_LINE = -1
};

typedef struct {
    uint64_t words[MOST_HOUSES / 64];
} house_set;

/* What another cell may hold beside each digit of this one. */
typedef struct {
    int other;
    enum { OF_WHOLE_GRID, OF_DOT, OF_LINE } source;
    const digit_mask *fits;
} arc;

/* Cells whose total is known: the first `subtracted` count against it. It is the solution's. */
typedef struct {
    int count, subtracted;
    cell_id cells[MOST_TERMS];
} cell_sum;

/* A cage goes by the number of one of its cells. */
typedef struct {
    cell_id cage_of[MOST_CELLS];
    cell_sum cages[MOST_CELLS];
} cage_tiling;

typedef struct {
    int size, cell_count, house_count, word_count;
    int first_region, region_end;              /* among the houses */
    digit_mask start[MOST_CELLS];              /* what each cell may hold by itself */
    cell_id houses[MOST_HOUSES][LARGEST_SIZE]; /* rows, columns, regions, and then any others */
    uint64_t house_cells[MOST_HOUSES][CELL_WORDS];
    house_set houses_of[MOST_CELLS];

    /* Cells that must differ, other than for sharing a cage: as sets, and as lists. */
    uint64_t sees[MOST_CELLS][CELL_WORDS];
    int first_peer[MOST_CELLS + 1];
    cell_id peers[MOST_CELLS * MOST_PEERS];

    bool has_only_houses, has_arcs, has_dots;
    uint8_t arc_counts[MOST_CELLS];
    arc arcs[MOST_CELLS][MOST_ARCS];

    /* An arrow's bulb is subtracted. A line with no such cell is no sum, and has arcs instead. */
    int line_count;
    int16_t line_of[MOST_CELLS];
    cell_sum lines[MOST_CELLS / 2];

    /* The facts of other marks, such as sandwich sums, are pruned as the coach prunes them. */
    int loose_count;
    const fact *loose[MOST_LOOSE_FACTS];
    uint64_t loose_at[MOST_CELLS][MOST_LOOSE_FACTS / 64];

    /* These change often while a killer is made, so they are kept here and not in the puzzle. */
    bool has_cages;
    cage_tiling tiling;

    /* For each digit, the places that it had when it was last found to be locked nowhere. */
    uint64_t barren[LARGEST_SIZE][CELL_WORDS];

    fact_list facts;
} frame;

/* Lays out a puzzle with no cages, and leaves the tiling as it is. Fails only for want of memory.
 */
int nonet_frame_build(frame *f, const nonet_puzzle *p);

static inline bool are_peers(const frame *f, int first, int second)
{
    return f->sees[first][second / 64] >> second % 64 & 1;
}

static inline const cell_sum *cage_at(const cage_tiling *t, int cell)
{
    return &t->cages[t->cage_of[cell]];
}

/* Takes the lowest bit out of a set that is not empty, and returns its number. */
static inline int take_lowest(uint64_t *bits)
{
    int lowest = __builtin_ctzll(*bits);

    *bits &= *bits - 1;
    return lowest;
}

#endif

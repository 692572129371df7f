/* Sets of cells, houses and candidates, and how cells and houses lie to each other.
 *
 * Throughout the logic engine a digit is its bit in a digit_set, 0 to 8. A place is a cell's
 * position in a house, 0 to 8 in reading order. Two cells are peers if they share a house. */
#ifndef NONET_SETS_H
#define NONET_SETS_H

#include "classic/grid/grid.h"

enum { NO_CELL = -1, LOW_CELLS = 54 };

/* Word 0 holds cells 0 to 53, and word 1 the last band. The bitwise operators work on it. */
typedef uint64_t cell_set __attribute__((vector_size(16), aligned(8)));
typedef uint32_t house_set;

typedef struct {
    cell_set of[DIGITS];
} candidate_set;

/* A cell's houses come in this order, which is the scale's order around a cell. */
enum { BOX, ROW, COLUMN, KINDS };

typedef struct {
    cell_set self, peers;
    uint8_t houses[KINDS], places[KINDS];
} cell_facts;

typedef struct {
    cell_set all;
    uint8_t cells[9];
} house_facts;

extern const cell_facts nonet_cells[CELLS];
extern const house_facts nonet_houses[HOUSES];
extern const uint8_t nonet_bit_counts[ALL_DIGITS + 1];

/* The scale's order over the whole grid: boxes, then columns, then rows. */
extern const uint8_t nonet_scan_order[HOUSES];

/* For masks of nine bits. */
static inline int bit_count(unsigned mask)
{
    return nonet_bit_counts[mask];
}

static inline int lowest_bit(unsigned mask)
{
    return __builtin_ctz(mask);
}

static inline bool has_bit(unsigned mask, int bit)
{
    return mask >> bit & 1;
}

/* Takes the lowest member out of a set, or returns false if there is none. */
static inline bool next_bit(unsigned *mask, int *bit)
{
    if (!*mask)
        return false;
    *bit = lowest_bit(*mask);
    *mask &= *mask - 1;
    return true;
}

static inline bool any_cell(cell_set cells)
{
    return cells[0] | cells[1];
}

static inline int first_cell(cell_set cells)
{
    return cells[0] ? __builtin_ctzll(cells[0]) : LOW_CELLS + __builtin_ctzll(cells[1]);
}

static inline cell_set only_cell(int cell)
{
    return nonet_cells[cell].self;
}

static inline bool next_cell(cell_set *cells, int *cell)
{
    if (!any_cell(*cells))
        return false;
    *cell = first_cell(*cells);
    *cells ^= only_cell(*cell);
    return true;
}

static inline bool has_cell(cell_set cells, int cell)
{
    return any_cell(cells & only_cell(cell));
}

static inline bool several_cells(cell_set cells)
{
    uint64_t low = cells[0], high = cells[1];
    return (low & (low - 1)) | (high & (high - 1)) | (uint64_t)((low != 0) & (high != 0));
}

static inline cell_set peers_of(int cell)
{
    return nonet_cells[cell].peers;
}

static inline cell_set cells_in(int house)
{
    return nonet_houses[house].all;
}

static inline int cell_at(int house, int place)
{
    return nonet_houses[house].cells[place];
}

cell_set nonet_cells_at(int house, unsigned places);
unsigned nonet_places_of(int house, cell_set cells);

/* The cells that see every one of these. */
cell_set nonet_common_peers(cell_set cells);

/* Lists those of the cells that are peers of `cell`: in its box, then its row, then its column. */
int nonet_in_peer_order(int cell, cell_set cells, uint8_t listed[20]);

/* The first house of two peers: their box, or else their line. */
int nonet_house_of_both(int cell, int peer);

#endif

/* Clues as bit sets, to tell at a glance whether they force a cell. */
#ifndef NONET_GENERATE_SINGLES_H
#define NONET_GENERATE_SINGLES_H

#include "classic/grid/grid.h"

/* The kinds of single, each with those before it. */
typedef enum { FULL_HOUSES, BOX_SINGLES, ALL_SINGLES } single_kind;

/* A set of houses:
 *
 *     bit   18-26   9-17      0-8
 *           boxes   columns   rows        (so bit h stands for house h) */
typedef uint32_t house_set;

typedef struct {
    uint16_t digits[HOUSES];      /* the digits that each house holds */
    uint16_t filled[HOUSES];      /* its places that hold one */
    house_set houses[DIGITS + 1]; /* the houses that hold each digit */
} clue_index;

typedef struct {
    uint8_t row, column, box, place_in_box;
} cell_address;

extern const cell_address nonet_cell_addresses[CELLS];

/* Adds the clue if it is absent, and removes it if it is there. */
static inline void toggle_clue(clue_index *x, int cell, int digit)
{
    cell_address at = nonet_cell_addresses[cell];
    int row = at.row, column = FIRST_COLUMN + at.column, box = FIRST_BOX + at.box;

    x->digits[row] ^= digit_bit(digit);
    x->digits[column] ^= digit_bit(digit);
    x->digits[box] ^= digit_bit(digit);
    x->filled[row] ^= (uint16_t)(1u << at.column);
    x->filled[column] ^= (uint16_t)(1u << at.row);
    x->filled[box] ^= (uint16_t)(1u << at.place_in_box);
    x->houses[digit] ^= 1u << row | 1u << column | 1u << box;
}

static inline unsigned digits_seen(const clue_index *x, int cell)
{
    cell_address at = nonet_cell_addresses[cell];
    return x->digits[at.row] | x->digits[FIRST_COLUMN + at.column] | x->digits[FIRST_BOX + at.box];
}

/* Takes three houses, `stride` apart from `first` on. Each that is in the set covers a third of the
 * nine places of a house that it crosses. */
static inline unsigned as_thirds(house_set houses, int first, int stride)
{
    unsigned bits = houses >> first;
    return ((bits & 1) | (bits >> stride & 1) << 3 | (bits >> 2 * stride & 1) << 6) * 7;
}

/* If a cell does not hold its digit, then it holds another, and the digit is elsewhere in its row,
 * in its column and in its box. These are the four views of the cell, and each has a set of rivals:
 * the digits or places that no clue rules out. */
enum { ROW_VIEW, COLUMN_VIEW, BOX_VIEW, CELL_VIEW, VIEWS };

/* The cell is empty, and `digit` is its digit in the solution. Clues only rule out what they
 * would for a single of this kind. */
static inline void find_rivals(const clue_index *x, int cell, int digit, single_kind kind,
                               unsigned rivals[VIEWS])
{
    cell_address at = nonet_cell_addresses[cell];
    house_set holding = x->houses[digit];
    int band = at.box / 3, stack = at.box % 3;
    unsigned row = x->filled[at.row] | 1u << at.column;
    unsigned column = x->filled[FIRST_COLUMN + at.column] | 1u << at.row;
    unsigned box = x->filled[FIRST_BOX + at.box] | 1u << at.place_in_box, digits = 0;

    if (kind >= BOX_SINGLES)
        box |= as_thirds(holding, 3 * band, 1) | (holding >> (FIRST_COLUMN + 3 * stack) & 7) * 0111;
    if (kind == ALL_SINGLES) {
        row |= (holding >> FIRST_COLUMN & 0777) | as_thirds(holding, FIRST_BOX + 3 * band, 1);
        column |= (holding & 0777) | as_thirds(holding, FIRST_BOX + stack, 3);
        digits = digits_seen(x, cell) | digit_bit(digit);
    }
    rivals[ROW_VIEW] = row ^ 0777;
    rivals[COLUMN_VIEW] = column ^ 0777;
    rivals[BOX_VIEW] = box ^ 0777;
    rivals[CELL_VIEW] = digits ^ 0777;
}

static inline bool has_no_rival(const unsigned rivals[VIEWS])
{
    return !rivals[ROW_VIEW] | !rivals[COLUMN_VIEW] | !rivals[BOX_VIEW] | !rivals[CELL_VIEW];
}

static inline bool is_single(const clue_index *x, int cell, int digit, single_kind kind)
{
    unsigned rivals[VIEWS];

    find_rivals(x, cell, digit, kind, rivals);
    return has_no_rival(rivals);
}

void nonet_index_clues(const uint8_t *grid, const uint8_t *solution, clue_index *x);

/* Whether singles of this kind, one after another, fill this empty cell, or with ALL_CELLS, every
 * one. The order does not matter, since a single stays one until it is filled. */
enum { ALL_CELLS = -1 };
bool nonet_singles_reach(const clue_index *clues, const uint8_t *solution, int goal,
                         single_kind kind);

#endif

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

/* If a cell does not hold its digit, then it holds another, and the digit is elsewhere in its row,
 * in its column and in its box. These are the four views of the cell, and a word has nine bits for
 * each:
 *
 *     bit   48-56    32-40        16-24           0-8
 *           digits   box places   column places   row places */
enum { ROW_VIEW, COLUMN_VIEW, BOX_VIEW, CELL_VIEW, VIEWS };
typedef uint64_t view_sets;

#define IN_VIEW(view, set) ((view_sets)(set) << 16 * (view))
#define IN_EVERY_VIEW(set) (UINT64_C(0x0001000100010001) * (set))

static inline unsigned set_of_view(view_sets sets, int view)
{
    return sets >> 16 * view & 0777;
}

typedef struct {
    view_sets taken[HOUSES];      /* each house's filled places, in its own view, and digits */
    house_set houses[DIGITS + 1]; /* the houses that hold each digit */
} clue_index;

typedef struct {
    view_sets places; /* in its houses */
    house_set houses;
    uint8_t row, column, box; /* as houses */
} cell_address;

extern const cell_address nonet_cell_addresses[CELLS];

/* Adds the clue if it is absent, and removes it if it is there. */
static inline void toggle_clue(clue_index *x, int cell, int digit)
{
    cell_address at = nonet_cell_addresses[cell];
    view_sets own = at.places | IN_VIEW(CELL_VIEW, 1) << (digit - 1);

    x->taken[at.row] ^= own & (IN_VIEW(ROW_VIEW, 0777) | IN_VIEW(CELL_VIEW, 0777));
    x->taken[at.column] ^= own & (IN_VIEW(COLUMN_VIEW, 0777) | IN_VIEW(CELL_VIEW, 0777));
    x->taken[at.box] ^= own & (IN_VIEW(BOX_VIEW, 0777) | IN_VIEW(CELL_VIEW, 0777));
    x->houses[digit] ^= at.houses;
}

static inline view_sets taken_around(const clue_index *x, int cell)
{
    const cell_address *at = &nonet_cell_addresses[cell];
    return x->taken[at->row] | x->taken[at->column] | x->taken[at->box];
}

static inline unsigned digits_seen(const clue_index *x, int cell)
{
    return set_of_view(taken_around(x, cell), CELL_VIEW);
}

/* The rivals of an empty cell's `digit` in the solution: in each view, the other digits or places
 * that no clue rules out. Clues only rule out what they would for a single of this kind. */
static inline view_sets rivals_of(const clue_index *x, int cell, int digit, single_kind kind)
{
    /* Each of three houses covers a third of the places of a house that they cross. */
    static const uint16_t thirds[8] = {0, 0007, 0070, 0077, 0700, 0707, 0770, 0777};
    const cell_address *at = &nonet_cell_addresses[cell];
    unsigned rows = x->houses[digit], columns = rows >> FIRST_COLUMN, boxes = rows >> FIRST_BOX;
    unsigned stack = (at->box - FIRST_BOX + 0u) % 3, top = at->box - FIRST_BOX - stack;
    view_sets out = taken_around(x, cell) | at->places | IN_VIEW(CELL_VIEW, 1) << (digit - 1);

    if (kind >= BOX_SINGLES)
        out |= IN_VIEW(BOX_VIEW, thirds[rows >> top & 7] | (columns >> 3 * stack & 7) * 0111);
    if (kind == ALL_SINGLES)
        out |= IN_VIEW(ROW_VIEW, (columns & 0777) | thirds[boxes >> top & 7]) |
               IN_VIEW(COLUMN_VIEW, (rows & 0777) | (boxes >> stack & 0111) * 7);
    else
        out &= ~IN_VIEW(CELL_VIEW, 0777);
    return out ^ IN_EVERY_VIEW(0777);
}

static inline bool has_empty_view(view_sets sets)
{
    return ~(sets + IN_EVERY_VIEW(0777)) & IN_EVERY_VIEW(01000);
}

static inline bool is_single(const clue_index *x, int cell, int digit, single_kind kind)
{
    return has_empty_view(rivals_of(x, cell, digit, kind));
}

void nonet_index_clues(const uint8_t *grid, const uint8_t *solution, clue_index *x);

/* Whether singles of this kind, one after another, fill this empty cell, or with ALL_CELLS, every
 * one. The order does not matter, since a single stays one until it is filled. */
enum { ALL_CELLS = -1 };
bool nonet_singles_reach(const clue_index *clues, const uint8_t *solution, int goal,
                         single_kind kind);

#endif

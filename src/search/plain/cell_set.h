/* Sets of cells. `words` is how many of a set's words the grid uses. */
#ifndef NONET_CELL_SET_H
#define NONET_CELL_SET_H

#include "puzzle/puzzle.h"

typedef struct {
    uint64_t words[MOST_CELLS / 64 + 1];
} cell_set;

static inline bool has_cell(const cell_set *set, int cell)
{
    return set->words[cell >> 6] >> (cell & 63) & 1;
}

static inline void add_cell(cell_set *set, int cell)
{
    set->words[cell >> 6] |= (uint64_t)1 << (cell & 63);
}

static inline cell_set set_of_cells(const cell_id *cells, int count)
{
    cell_set set = {{0}};

    for (int i = 0; i < count; i++)
        add_cell(&set, cells[i]);
    return set;
}

static inline void add_cells(cell_set *set, const cell_set *more, int words)
{
    for (int i = 0; i < words; i++)
        set->words[i] |= more->words[i];
}

static inline void remove_cells(cell_set *set, const cell_set *some, int words)
{
    for (int i = 0; i < words; i++)
        set->words[i] &= ~some->words[i];
}

static inline bool sets_meet(const cell_set *a, const cell_set *b, int words)
{
    uint64_t shared = 0;

    for (int i = 0; i < words; i++)
        shared |= a->words[i] & b->words[i];
    return shared != 0;
}

static inline bool lies_within(const cell_set *part, const cell_set *whole, int words)
{
    uint64_t outside = 0;

    for (int i = 0; i < words; i++)
        outside |= part->words[i] & ~whole->words[i];
    return outside == 0;
}

static inline int count_outside(const cell_set *part, const cell_set *whole, int words)
{
    int count = 0;

    for (int i = 0; i < words; i++)
        count += __builtin_popcountll(part->words[i] & ~whole->words[i]);
    return count;
}

/* Returns how many. */
static inline int list_cells(const cell_set *set, int words, cell_id *cells)
{
    int count = 0;

    for (int i = 0; i < words; i++)
        for (uint64_t left = set->words[i]; left; left &= left - 1)
            cells[count++] = (cell_id)(64 * i + __builtin_ctzll(left));
    return count;
}

#endif

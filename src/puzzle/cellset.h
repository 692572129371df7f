/* Sets of a puzzle's cells, and masks of places in a house. */
#ifndef NONET_CELLSET_H
#define NONET_CELLSET_H

#include <stdbool.h>
#include <stdint.h>

#include "puzzle/puzzle.h"

enum { CELLSET_WORDS = (MOST_CELLS + 63) / 64 };

typedef struct {
    uint64_t words[CELLSET_WORDS];
} cellset;

#define NO_CELLS ((cellset){{0}})

static inline uint32_t bit(int index)
{
    return UINT32_C(1) << index;
}

static inline int first_of(uint32_t mask)
{
    return __builtin_ctz(mask);
}

static inline bool is_lone(uint32_t mask)
{
    return mask && !(mask & (mask - 1));
}

static inline bool take_bit(uint32_t *mask, int *index)
{
    if (!*mask)
        return false;
    *index = first_of(*mask);
    *mask &= *mask - 1;
    return true;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its variable */
#define FOR_EACH_BIT(index, mask) \
    for (int index, index##_left = (int)(mask); take_bit((uint32_t *)&index##_left, &(index));)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool has(const cellset *set, int cell)
{
    return set->words[cell >> 6] >> (cell & 63) & 1;
}

static inline void include(cellset *set, int cell)
{
    set->words[cell >> 6] |= UINT64_C(1) << (cell & 63);
}

static inline cellset just(int cell)
{
    cellset set = NO_CELLS;

    include(&set, cell);
    return set;
}

static inline cellset both(cellset a, cellset b)
{
    for (int i = 0; i < CELLSET_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static inline cellset either(cellset a, cellset b)
{
    for (int i = 0; i < CELLSET_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline cellset without(cellset a, cellset b)
{
    for (int i = 0; i < CELLSET_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline cellset pair_of(int a, int b)
{
    cellset set = just(a);

    include(&set, b);
    return set;
}

static inline bool any(cellset set)
{
    uint64_t bits = 0;

    for (int i = 0; i < CELLSET_WORDS; i++)
        bits |= set.words[i];
    return bits != 0;
}

static inline bool meet(cellset a, cellset b)
{
    return any(both(a, b));
}

static inline bool within(cellset part, cellset whole)
{
    return !any(without(part, whole));
}

/* The first member from `cell` on, or -1. */
static inline int cell_from(const cellset *set, int cell)
{
    int word = cell >> 6;
    uint64_t bits = set->words[word] & ~UINT64_C(0) << (cell & 63);

    while (!bits) {
        if (++word == CELLSET_WORDS)
            return -1;
        bits = set->words[word];
    }
    return 64 * word + __builtin_ctzll(bits);
}

/* The set is a variable. */
/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its variable */
#define FOR_EACH_CELL(cell, set) \
    for (int cell = cell_from(&(set), 0); (cell) >= 0; (cell) = cell_from(&(set), (cell) + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline int set_size(cellset set)
{
    int count = 0;

    for (int i = 0; i < CELLSET_WORDS; i++)
        for (uint64_t bits = set.words[i]; bits; bits &= bits - 1)
            count++;
    return count;
}

static inline cellset set_of_cells(const cell_id *cells, int count)
{
    cellset set = NO_CELLS;

    for (int i = 0; i < count; i++)
        include(&set, cells[i]);
    return set;
}

static inline cellset clue_cells(const nonet_puzzle *p)
{
    cellset set = NO_CELLS;

    for (int cell = 0; cell < p->cell_count; cell++)
        if (p->clues[cell])
            include(&set, cell);
    return set;
}

/* ---- For inner loops, these look only at the `words` that the puzzle uses ---- */

static inline int words_for(int cell_count)
{
    return (cell_count + 63) / 64;
}

static inline void add_cells(cellset *set, const cellset *more, int words)
{
    for (int i = 0; i < words; i++)
        set->words[i] |= more->words[i];
}

static inline void remove_cells(cellset *set, const cellset *some, int words)
{
    for (int i = 0; i < words; i++)
        set->words[i] &= ~some->words[i];
}

static inline bool sets_meet(const cellset *a, const cellset *b, int words)
{
    uint64_t shared = 0;

    for (int i = 0; i < words; i++)
        shared |= a->words[i] & b->words[i];
    return shared != 0;
}

static inline bool lies_within(const cellset *part, const cellset *whole, int words)
{
    uint64_t outside = 0;

    for (int i = 0; i < words; i++)
        outside |= part->words[i] & ~whole->words[i];
    return outside == 0;
}

static inline int count_outside(const cellset *part, const cellset *whole, int words)
{
    int count = 0;

    for (int i = 0; i < words; i++)
        count += __builtin_popcountll(part->words[i] & ~whole->words[i]);
    return count;
}

/* Returns how many. */
static inline int list_cells(const cellset *set, int words, cell_id *cells)
{
    int count = 0;

    for (int i = 0; i < words; i++)
        for (uint64_t left = set->words[i]; left; left &= left - 1)
            cells[count++] = (cell_id)(64 * i + __builtin_ctzll(left));
    return count;
}

#endif

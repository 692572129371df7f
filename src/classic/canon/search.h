/* The search for the minlex form, as its files share it.
 *
 * The form is built row by row, keeping every way to reach the smallest rows so far. Choices that
 * those rows do not decide are put off: a digit has no label until it appears, and a column is
 * FREE, with no fixed place, until it shows a clue. Empty cells sort first, so the free columns
 * lead their stack, and the stacks that are wholly free lead the row. */
#ifndef NONET_CANON_SEARCH_H
#define NONET_CANON_SEARCH_H

#include "classic/grid/grid.h"

/* Four bits for each place of a row, with the first on top:
 *
 *     35       32 31       28        3        0
 *     [ place 0 ] [ place 1 ]  ...  [ place 8 ] */
typedef uint64_t nibbles;

#define EVERY_PLACE(value) (UINT64_C(0x111111111) * (value))

static inline unsigned at_place(nibbles values, int place)
{
    return values >> 4 * (8 - place) & 15;
}

/* A 1 in each place that holds 15. */
static inline nibbles full_places(nibbles values)
{
    values &= values >> 2;
    return values & values >> 1 & EVERY_PLACE(1);
}

/* A row of the form. Each place has 0 (empty), a label 1-9, or UNLABELLED.
 *
 * A digit that first appears in this row will get the next label, which is above all those in use.
 * If no row repeats a digit, keys therefore compare as the rows would without numbering them. In a
 * grid where one does, the keys that are compared are NUMBERED: they have those labels too. */
typedef nibbles row_key;

enum { UNLABELLED = 15, FRONTIER_SIZE = 32 };
#define NO_KEY UINT64_MAX

/* One way to lay out the first rows of the form. */
typedef struct {
    nibbles columns;    /* the grid's column at each place */
    nibbles free;       /* 1 where that is free */
    uint8_t labels[10]; /* by digit; 0 for the empty cell */
    uint8_t labels_used;
    uint8_t transposed;
    uint16_t rows_left; /* a bit for each row of the grid */
    uint16_t next_rows; /* those of them that may come next */
} layout;

/* Layouts that all give the smallest first `depth` rows known. */
typedef struct {
    int depth, count;
    layout layouts[FRONTIER_SIZE];
} frontier;

typedef struct {
    uint8_t rows[2][9][9];         /* the grid, and its transpose */
    uint16_t repeating_rows[2];    /* a bit for each that holds a digit twice */
    uint16_t empty_in_stack[2][3]; /* a bit for each row that has no clue there */
    row_key best[10];              /* the smallest rows known, valid up to the first NO_KEY */

    /* For each row, the equal ones above it in its band. Swapping twins changes nothing, so they
     * are only ever taken in order. */
    uint16_t earlier_twins[2][9];
} minlex_search;

static inline bool any_repeats(const minlex_search *s)
{
    return s->repeating_rows[0] | s->repeating_rows[1];
}

/* Whether `key` is as small as any known for this row of the form. A smaller one takes the place of
 * the best, and then `*ties`, the caller's count of ways to reach it, starts again. */
static inline bool ties_or_wins(minlex_search *s, int depth, row_key key, int *ties)
{
    if (key < s->best[depth]) {
        s->best[depth] = key;
        s->best[depth + 1] = NO_KEY;
        *ties = 0;
    }
    return key == s->best[depth];
}

static inline void take_row(layout *l, int row)
{
    unsigned left = l->rows_left & ~(1u << row), in_band = left & 7u << row / 3 * 3;

    l->rows_left = (uint16_t)left;
    l->next_rows = (uint16_t)(in_band ? in_band : left);
}

/* Takes the first place out of a set that has a 1 in each, and returns the number of its bit. */
static inline int take_first_place(nibbles *places)
{
    int bit = 63 - __builtin_clzll(*places);

    *places ^= (nibbles)1 << bit;
    return bit;
}

/* Labels, from left to right, the digits of a row that its key has as UNLABELLED. */
static inline void label_new_digits(layout *l, const uint8_t *row, row_key key)
{
    for (nibbles fresh = full_places(key); fresh;) {
        uint8_t *label = &l->labels[row[l->columns >> take_first_place(&fresh) & 15]];
        if (*label == UNLABELLED) /* or else the row repeats it */
            *label = ++l->labels_used;
    }
}

/* Numbers the key of a row without repeats. `*used` counts the labels. */
static inline row_key with_next_labels(row_key key, unsigned *used)
{
    for (nibbles fresh = full_places(key); fresh;)
        key -= (row_key)(UNLABELLED - ++*used) << take_first_place(&fresh);
    return key;
}

/* Follows the layouts to the last row, improving s->best, and empties the frontier. */
void nonet_extend_layouts(minlex_search *s, frontier *f);

/* The place for one more layout. A full frontier is followed to the end first, which keeps the
 * search in a fixed space however many layouts tie. */
static inline layout *new_layout(minlex_search *s, frontier *f)
{
    if (f->count == FRONTIER_SIZE)
        nonet_extend_layouts(s, f);
    return &f->layouts[f->count++];
}

/* For a full grid without repeats: settles the first two rows, and adds their layouts. */
void nonet_start_full_grid(minlex_search *s, frontier *f, layout start);

#endif

/* The search for the minlex form, as its files share it.
 *
 * The form is built row by row, keeping every way to reach the smallest rows so far. Choices that
 * those rows do not decide are put off: a digit has no label until it appears, and a column is
 * FREE, with no fixed place, until it shows a clue. Empty cells sort first, so the free columns
 * lead their stack, and the stacks that are wholly free lead the row. */
#ifndef NONET_CANON_SEARCH_H
#define NONET_CANON_SEARCH_H

#include "classic/grid/grid.h"

/* A row of the form, four bits to a cell, with the first cell on top:
 *
 *     35      32 31      28        3       0
 *     [ cell 0 ] [ cell 1 ]  ...  [ cell 8 ]      0 (empty), a label 1-9, or UNLABELLED
 *
 * A digit that first appears in this row will get the next label, which is above all those in use.
 * If no row repeats a digit, keys therefore compare as the rows would without numbering them. In a
 * grid where one does, the keys that are compared are NUMBERED: they have those labels too. */
typedef uint64_t row_key;

enum { UNLABELLED = 15, FRONTIER_SIZE = 32 };
#define NO_KEY UINT64_MAX

/* One way to lay out the first rows of the form. */
typedef struct {
    uint8_t columns[9];      /* the grid's column at each place */
    uint8_t free_columns[3]; /* how many lead each stack */
    uint8_t labels[10];      /* by digit; 0 for the empty cell */
    uint8_t labels_used;
    uint8_t transposed;
    uint16_t rows_left; /* a bit for each row of the grid */
    uint16_t band_left; /* those of them in the band that has been begun */
} layout;

/* Layouts that all give the smallest first `depth` rows known. */
typedef struct {
    int depth, count;
    layout layouts[FRONTIER_SIZE];
} frontier;

typedef struct {
    uint8_t rows[2][9][9];      /* the grid, and its transpose */
    uint16_t repeating_rows[2]; /* a bit for each that holds a digit twice */
    row_key best[10];           /* the smallest rows known, valid up to the first NO_KEY */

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
    unsigned band = l->band_left ? l->band_left : 7u << row / 3 * 3;

    l->band_left = (uint16_t)(band & ~(1u << row));
    l->rows_left &= (uint16_t) ~(1u << row);
}

/* Labels the digits that first appear in the row, from left to right. */
static inline void label_new_digits(layout *l, const uint8_t *row)
{
    unsigned used = l->labels_used;

    for (int place = 0; place < 9; place++) {
        uint8_t *label = &l->labels[row[l->columns[place]]];
        unsigned is_new = *label == UNLABELLED;
        used += is_new;
        *label = (uint8_t)(*label - is_new * (UNLABELLED - used));
    }
    l->labels_used = (uint8_t)used;
}

/* Follows the layouts to the last row, improving s->best, and empties the frontier. */
void nonet_extend_layouts(minlex_search *s, frontier *f);

/* The place for one more layout. A full frontier is followed to the end first, which keeps the
 * search in a few kilobytes however many layouts tie. */
static inline layout *new_layout(minlex_search *s, frontier *f)
{
    if (f->count == FRONTIER_SIZE)
        nonet_extend_layouts(s, f);
    return &f->layouts[f->count++];
}

/* For a full grid without repeats: settles the first two rows, and adds their layouts. */
void nonet_start_full_grid(minlex_search *s, frontier *f, layout start);

#endif

/* One step of the minlex search: from the layouts of some rows to those of one row more. */
#include "classic/canon/search.h"

#include <string.h>

static inline void order_pair(unsigned *low, unsigned *high)
{
    unsigned a = *low, b = *high;

    *low = a < b ? a : b;
    *high = a < b ? b : a;
}

/* Sorts the first `count` of three values. */
static inline void sort_front(unsigned values[3], int count)
{
    if (count < 2)
        return;
    order_pair(&values[0], &values[1]);
    if (count < 3)
        return;
    order_pair(&values[1], &values[2]);
    order_pair(&values[0], &values[1]);
}

static inline int free_stacks(const layout *l)
{
    return (l->free_columns[0] == 3) + (l->free_columns[1] == 3) + (l->free_columns[2] == 3);
}

/* The smallest that a row's key can be made, by moving the free columns and stacks. */
static inline row_key smallest_key(const layout *l, const uint8_t *row)
{
    unsigned triads[3];

    for (int stack = 0; stack < 3; stack++) {
        unsigned cells[3];
        for (int i = 0; i < 3; i++)
            cells[i] = l->labels[row[l->columns[3 * stack + i]]];
        sort_front(cells, l->free_columns[stack]);
        triads[stack] = cells[0] << 8 | cells[1] << 4 | cells[2];
    }
    sort_front(triads, free_stacks(l));
    return (row_key)triads[0] << 24 | triads[1] << 12 | triads[2];
}

/* The row's numbered key, with the columns where they stand. */
static row_key numbered_key(layout l, const uint8_t *row)
{
    row_key key = 0;

    label_new_digits(&l, row);
    for (int place = 0; place < 9; place++)
        key = key << 4 | l.labels[row[l.columns[place]]];
    return key;
}

/* ---- Placing a row ---- */

/* Neighbours that may go in any order: two or three columns, or stacks. */
typedef struct {
    uint8_t first_place, width, count;
} tie;

/* A row on its way into a layout. Its ties are tried in every order: to find the least numbered
 * key, or with a frontier to add each order that gives the best key. */
typedef struct {
    minlex_search *search;
    const uint8_t *row;
    frontier *next;
    row_key least;
} trial;

static void try_order(trial *t, const layout *l)
{
    row_key key = any_repeats(t->search) ? numbered_key(*l, t->row) : t->least;

    if (!t->next) {
        t->least = key < t->least ? key : t->least;
    } else if (key == t->least) {
        layout *added = new_layout(t->search, t->next);
        *added = *l;
        label_new_digits(added, t->row);
    }
}

/* Equal columns are only ever taken in order. Without repeats, none that have a clue are equal. */
static bool swaps_twins(const trial *t, const layout *l, const tie *tied)
{
    const uint8_t *columns = l->columns + tied->first_place;
    unsigned placed = 0;

    for (int i = tied->count; tied->width == 1 && i-- > 0; placed |= 1u << columns[i])
        if (t->search->earlier_twins[!l->transposed][columns[i]] & placed)
            return true;
    return false;
}

static void try_each_order(trial *t, const layout *l, const tie *ties, int tie_count)
{
    static const uint8_t orders[6][3] = {{0, 1, 2}, {1, 0, 2}, {0, 2, 1},
                                         {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

    if (tie_count == 0) {
        try_order(t, l);
        return;
    }
    const uint8_t *from = l->columns + ties->first_place;
    for (int order = 0; order < (ties->count == 2 ? 2 : 6); order++) {
        layout moved = *l;
        uint8_t *to = moved.columns + ties->first_place;
        for (int i = 0; i < ties->count; i++)
            for (int j = 0; j < ties->width; j++)
                *to++ = from[orders[order][i] * ties->width + j];
        if (!any_repeats(t->search) || !swaps_twins(t, &moved, ties))
            try_each_order(t, &moved, ties + 1, tie_count - 1);
    }
}

/* Moves the free columns and stacks as smallest_key does. Each value carries its columns in its low
 * bits through the sorting. */
static void sort_columns(layout *l, const uint8_t *row)
{
    unsigned stacks[3];

    for (int stack = 0; stack < 3; stack++) {
        unsigned cells[3];
        for (int i = 0; i < 3; i++) {
            unsigned column = l->columns[3 * stack + i];
            cells[i] = (unsigned)l->labels[row[column]] << 12 | column;
        }
        sort_front(cells, l->free_columns[stack]);
        stacks[stack] = cells[0] << 8 | cells[1] << 4 | cells[2];
    }
    sort_front(stacks, free_stacks(l));
    for (int place = 0; place < 9; place++)
        l->columns[place] = stacks[place / 3] >> (8 - place % 3 * 4) & 15;
}

/* Of three sorted values, of which the first few are `free`, notes those that are equal and not
 * empty. Returns whether there are any. */
static bool note_tie(tie *tied, const unsigned values[3], int free, int first_place, int width)
{
    bool left = free > 1 && values[0] && values[0] == values[1];
    bool right = free > 2 && values[1] && values[1] == values[2];

    *tied = (tie){(uint8_t)(first_place + !left * width), (uint8_t)width, left && right ? 3 : 2};
    return left || right;
}

/* Fixes the free columns in which the key has a clue. Free columns or stacks that look alike tie:
 * their order decides the labels, which only a later row can judge. Returns the number of ties. */
static int fix_columns(layout *l, row_key key, tie ties[4])
{
    unsigned triads[3] = {key >> 24 & 0xfff, key >> 12 & 0xfff, key & 0xfff};
    int count = note_tie(ties, triads, free_stacks(l), 0, 3);

    for (int stack = 0; stack < 3; stack++) {
        int was_free = l->free_columns[stack], empty = 0;
        unsigned cells[3] = {triads[stack] >> 8, triads[stack] >> 4 & 15, triads[stack] & 15};
        for (int i = 0; i < 3; i++)
            empty += (i < was_free) & (cells[i] == 0);
        l->free_columns[stack] = (uint8_t)empty;
        count += note_tie(&ties[count], cells, was_free, 3 * stack, 1);
    }
    return count;
}

/* A lone free column has nothing to change places with. */
static bool is_settled(const layout *l)
{
    return (l->free_columns[0] | l->free_columns[1] | l->free_columns[2]) < 2;
}

static void try_row(trial *t, layout l)
{
    int tie_count = 0;
    tie ties[4];

    if (!is_settled(&l)) {
        row_key key = any_repeats(t->search) ? smallest_key(&l, t->row) : t->least;
        sort_columns(&l, t->row);
        tie_count = fix_columns(&l, key, ties);
    }
    try_each_order(t, &l, ties, tie_count);
}

static void place_row(minlex_search *s, frontier *next, layout l, int row)
{
    take_row(&l, row);
    try_row(&(trial){s, s->rows[l.transposed][row], next, s->best[next->depth - 1]}, l);
}

/* Only in a row that repeats a digit does the order of the new digits change their labels. */
static row_key least_numbered_key(minlex_search *s, const layout *l, int row)
{
    trial t = {s, s->rows[l->transposed][row], NULL, NO_KEY};
    unsigned used = l->labels_used;

    if (s->repeating_rows[l->transposed] >> row & 1) {
        try_row(&t, *l);
        return t.least;
    }
    row_key key = smallest_key(l, t.row);
    for (int shift = 32; shift >= 0; shift -= 4)
        if ((key >> shift & 15) == UNLABELLED)
            key -= (row_key)(UNLABELLED - ++used) << shift;
    return key;
}

/* ---- Choosing a row ---- */

typedef struct {
    uint8_t layout, row;
} choice;

/* Lists the choices that give the smallest next row, and returns how many. */
static int best_choices(minlex_search *s, const frontier *f, choice *choices)
{
    int count = 0;

    for (int i = 0; i < f->count; i++) {
        const layout *l = &f->layouts[i];
        for (unsigned rows = l->band_left ? l->band_left : l->rows_left; rows; rows &= rows - 1) {
            int row = __builtin_ctz(rows);
            if (s->earlier_twins[l->transposed][row] & l->rows_left)
                continue;
            const uint8_t *cells = s->rows[l->transposed][row];
            row_key key = any_repeats(s) ? least_numbered_key(s, l, row) : smallest_key(l, cells);
            if (ties_or_wins(s, f->depth, key, &count))
                choices[count++] = (choice){(uint8_t)i, (uint8_t)row};
        }
    }
    return count;
}

void nonet_extend_layouts(minlex_search *s, frontier *f)
{
    choice choices[9 * FRONTIER_SIZE] = {{0}};
    int count = best_choices(s, f, choices);

    if (count > 0 && f->depth < 8) {
        frontier next;
        next.depth = f->depth + 1;
        next.count = 0;
        for (int i = 0; i < count; i++)
            place_row(s, &next, f->layouts[choices[i].layout], choices[i].row);
        nonet_extend_layouts(s, &next);
    }
    f->count = 0;
}

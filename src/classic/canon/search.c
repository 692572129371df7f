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

/* The smallest that a row without repeats can be made, by moving the free columns and stacks. */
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

/* The key of a row that may repeat a digit, in a layout with no free columns. */
static row_key numbered_key(layout l, const uint8_t *row)
{
    label_new_digits(&l, row);
    return smallest_key(&l, row);
}

/* ---- Placing a row ---- */

/* Neighbours that may go in any order: two or three columns, or stacks. */
typedef struct {
    uint8_t first_place, width, count;
} tie;

/* Adds the layout in every order that the ties allow, each with the labels that it gives. */
static void add_each_order(minlex_search *s, frontier *next, const layout *l, const uint8_t *row,
                           const tie *ties, int tie_count)
{
    static const uint8_t orders[6][3] = {{0, 1, 2}, {1, 0, 2}, {0, 2, 1},
                                         {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

    if (tie_count == 0) {
        layout *added = new_layout(s, next);
        *added = *l;
        label_new_digits(added, row);
        return;
    }
    const uint8_t *from = l->columns + ties->first_place;
    for (int order = 0; order < (ties->count == 2 ? 2 : 6); order++) {
        layout moved = *l;
        uint8_t *to = moved.columns + ties->first_place;
        for (int i = 0; i < ties->count; i++)
            for (int j = 0; j < ties->width; j++)
                *to++ = from[orders[order][i] * ties->width + j];
        add_each_order(s, next, &moved, row, ties + 1, tie_count - 1);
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

/* Fixes the free columns in which the key has a clue. Those with new digits tie, as do free stacks
 * that look alike: their order decides the labels, which only a later row can judge. Returns the
 * number of ties. */
static int fix_columns(layout *l, row_key key, tie ties[4])
{
    int count = 0, stacks = free_stacks(l);
    unsigned triads[3] = {key >> 24 & 0xfff, key >> 12 & 0xfff, key & 0xfff};
    bool left = stacks > 1 && triads[0] && triads[0] == triads[1];
    bool right = stacks > 2 && triads[1] && triads[1] == triads[2];

    if (left || right)
        ties[count++] = (tie){left ? 0 : 3, 3, left && right ? 3 : 2};
    for (int stack = 0; stack < 3; stack++) {
        int was_free = l->free_columns[stack], empty = 0, fresh = 0;
        for (int i = 0; i < 3; i++) {
            unsigned cell = triads[stack] >> (8 - 4 * i) & 15;
            empty += (i < was_free) & (cell == 0);
            fresh += (i < was_free) & (cell == UNLABELLED);
        }
        l->free_columns[stack] = (uint8_t)empty;
        if (fresh > 1)
            ties[count++] = (tie){(uint8_t)(3 * stack + was_free - fresh), 1, (uint8_t)fresh};
    }
    return count;
}

/* A lone free column has nothing to change places with. */
static bool is_settled(const layout *l)
{
    return (l->free_columns[0] | l->free_columns[1] | l->free_columns[2]) < 2;
}

static void place_row(minlex_search *s, frontier *next, layout l, int row)
{
    const uint8_t *cells = s->rows[l.transposed][row];
    int tie_count = 0;
    tie ties[4];

    take_row(&l, row);
    if (!is_settled(&l)) {
        sort_columns(&l, cells);
        tie_count = fix_columns(&l, s->best[next->depth - 1], ties);
    }
    add_each_order(s, next, &l, cells, ties, tie_count);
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
            row_key key = s->repeats ? numbered_key(*l, cells) : smallest_key(l, cells);
            if (ties_or_wins(s, f->depth, key, &count))
                choices[count++] = (choice){(uint8_t)i, (uint8_t)row};
        }
    }
    return count;
}

void nonet_extend_layouts(minlex_search *s, frontier *f)
{
    choice choices[9 * FRONTIER_SIZE];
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

/* One step of the minlex search: from the layouts of some rows to those of one row more. */
#include "classic/canon/search.h"

#include <string.h>

/* ---- Keys ---- */

enum { COLUMN_BITS = 4, STACK_BITS = 12 };

/* The lowest bit of the second and of the third column in each stack, and of those stacks. */
static const nibbles SECOND_COLUMNS = 0x010010010, THIRD_COLUMNS = 0x001001001;
static const nibbles SECOND_STACK = 0x000001000, THIRD_STACK = 0x000000001;

/* The row's key with the columns where they stand. */
static inline row_key standing_key(const layout *l, const uint8_t *row)
{
    row_key key = 0;

    for (int place = 0; place < 9; place++)
        key |= (row_key)l->labels[row[at_place(l->columns, place)]] << 4 * (8 - place);
    return key;
}

/* The fields of `width` bits that start at the bits of `starts`. */
static inline nibbles fields_at(nibbles starts, int width)
{
    return (starts << width) - starts;
}

/* Swaps some fields with their left neighbours. */
static inline nibbles swap_fields(nibbles values, nibbles starts, int width)
{
    nibbles change = (values ^ values >> width) & fields_at(starts, width);
    return values ^ (change | change << width);
}

/* Swaps those of the fields that are below their left neighbours, and their columns with them. */
static inline void order_fields(row_key *key, nibbles *columns, nibbles starts, int width)
{
    nibbles fields = fields_at(starts, width);
    nibbles lower = ((*key >> width & fields) + (~*key & fields)) >> width & starts;

    *key = swap_fields(*key, lower, width);
    *columns = swap_fields(*columns, lower, width);
}

/* Sorts the free fields of each three. They lead, so the neighbour of a free one is free too. */
static inline void sort_fields(row_key *key, nibbles *columns, nibbles free_seconds,
                               nibbles free_thirds, int width)
{
    if (!free_seconds)
        return;
    order_fields(key, columns, free_seconds, width);
    if (!free_thirds)
        return;
    order_fields(key, columns, free_thirds, width);
    order_fields(key, columns, free_seconds, width);
}

/* The smallest that a row's key can be made by moving the free columns and stacks, and the columns
 * that give it. */
static inline row_key smallest_key(const layout *l, const uint8_t *row, nibbles *columns)
{
    row_key key = standing_key(l, row);

    *columns = l->columns;
    sort_fields(&key, columns, l->free & SECOND_COLUMNS, l->free & THIRD_COLUMNS, COLUMN_BITS);
    sort_fields(&key, columns, l->free & SECOND_STACK, l->free & THIRD_STACK, STACK_BITS);
    return key;
}

/* ---- Placing a row ---- */

/* Free columns or stacks that look alike TIE: their order decides the labels, which only a later
 * row can judge. Where one ties with its left neighbour, its last place has one of these. */
enum { COLUMN_TIE = 1, STACK_TIE = 2 };

static inline nibbles find_ties(nibbles free, row_key key)
{
    nibbles alike = full_places(~(key ^ key >> COLUMN_BITS)) & ~full_places(~key);
    nibbles ties = (alike & free & (SECOND_COLUMNS | THIRD_COLUMNS)) * COLUMN_TIE;

    for (nibbles stack = SECOND_STACK; free & stack; stack >>= STACK_BITS) {
        nibbles field = fields_at(stack, STACK_BITS);
        if (key & field && !((key ^ key >> STACK_BITS) & field))
            ties |= stack * STACK_TIE;
    }
    return ties;
}

/* A row on its way into a layout. Its ties are tried in every order: to find the least numbered
 * key, or with a frontier to add each order that gives the best key. */
typedef struct {
    minlex_search *search;
    const layout *before;
    int row;
    row_key key; /* not numbered, and so the same in every order */
    frontier *next;
    row_key least;
} trial;

static inline const uint8_t *cells_of(const trial *t)
{
    return t->search->rows[t->before->transposed][t->row];
}

static inline void lay_out(const trial *t, nibbles columns, layout *l)
{
    *l = *t->before;
    l->columns = columns;
    l->free = t->before->free & full_places(~t->key);
    take_row(l, t->row);
    label_new_digits(l, cells_of(t), t->key);
}

static row_key numbered_key(const trial *t, nibbles columns)
{
    layout l;

    lay_out(t, columns, &l);
    return standing_key(&l, cells_of(t));
}

static inline void try_order(trial *t, nibbles columns)
{
    row_key key = any_repeats(t->search) ? numbered_key(t, columns) : t->least;

    if (!t->next)
        t->least = key < t->least ? key : t->least;
    else if (key == t->least)
        lay_out(t, columns, new_layout(t->search, t->next));
}

/* Equal columns are only ever taken in order. Without repeats, none that have a clue are equal. */
static bool swaps_twins(const trial *t, nibbles last_columns, int count)
{
    unsigned placed = 0;

    for (; count-- > 0; last_columns >>= COLUMN_BITS) {
        if (t->search->earlier_twins[!t->before->transposed][last_columns & 15] & placed)
            return true;
        placed |= 1u << (last_columns & 15);
    }
    return false;
}

/* Swapping the two pairs of three fields in turn goes through all six orders. */
static void try_each_order(trial *t, nibbles columns, nibbles ties)
{
    nibbles of_stacks = ties & EVERY_PLACE(STACK_TIE); /* these go first: they move the others */
    int bit = __builtin_ctzll(of_stacks ? of_stacks : ties), shift = bit / 4 * 4;
    int width = of_stacks ? STACK_BITS : COLUMN_BITS;
    int count = ties >> (bit + width) & 1 ? 3 : 2;
    bool has_twins = any_repeats(t->search) && width == COLUMN_BITS;

    ties &= ~((nibbles)1 << bit | (nibbles)1 << (bit + width));
    for (int order = 0; order < (count == 2 ? 2 : 6); order++) {
        if (!has_twins || !swaps_twins(t, columns >> shift, count))
            ties ? try_each_order(t, columns, ties) : try_order(t, columns);
        columns = swap_fields(columns, (nibbles)1 << (shift + order % 2 * width), width);
    }
}

/* The columns are those that give the row its smallest key. */
static inline void try_row(trial *t, nibbles columns)
{
    nibbles ties = find_ties(t->before->free, t->key);

    ties ? try_each_order(t, columns, ties) : try_order(t, columns);
}

static void place_row(minlex_search *s, frontier *next, const layout *l, int row, nibbles columns)
{
    row_key best = s->best[next->depth - 1];
    trial t = {s, l, row, best, next, best};

    if (any_repeats(s))
        t.key = smallest_key(l, cells_of(&t), &columns);
    try_row(&t, columns);
}

/* Only in a row that repeats a digit does the order of the new digits change their labels. */
static row_key least_numbered_key(minlex_search *s, const layout *l, int row, row_key key,
                                  nibbles columns)
{
    trial t = {s, l, row, key, NULL, NO_KEY};

    if (!(s->repeating_rows[l->transposed] >> row & 1))
        return with_next_labels(key, &(unsigned){l->labels_used});
    try_row(&t, columns);
    return t.least;
}

/* ---- Choosing a row ---- */

typedef struct {
    nibbles columns;
    int layout, row;
} choice;

/* A row that is empty in the first stack beats any that is not, and likewise in the first two. */
static inline unsigned rows_worth_trying(const minlex_search *s, const layout *l)
{
    const uint16_t *empty = s->empty_in_stack[l->transposed];
    unsigned in_one = l->next_rows & empty[at_place(l->columns, 0) / 3];
    unsigned in_two = in_one & empty[at_place(l->columns, 3) / 3];
    bool stacks_may_move = l->free & SECOND_STACK;

    in_one = in_two ? in_two : in_one;
    return in_one && !stacks_may_move ? in_one : l->next_rows;
}

/* Lists the choices that give the smallest next row, and returns how many. */
static int best_choices(minlex_search *s, const frontier *f, choice *choices)
{
    int count = 0;

    for (int i = 0; i < f->count; i++) {
        const layout *l = &f->layouts[i];
        for (unsigned rows = rows_worth_trying(s, l); rows; rows &= rows - 1) {
            int row = __builtin_ctz(rows);
            if (s->earlier_twins[l->transposed][row] & l->rows_left)
                continue;
            nibbles columns;
            row_key key = smallest_key(l, s->rows[l->transposed][row], &columns);
            if (any_repeats(s))
                key = least_numbered_key(s, l, row, key, columns);
            if (ties_or_wins(s, f->depth, key, &count))
                choices[count++] = (choice){columns, i, row};
        }
    }
    return count;
}

void nonet_extend_layouts(minlex_search *s, frontier *f)
{
    choice
        choices[6 * FRONTIER_SIZE]; /* only the first two layouts have more than six rows to try */
    int count = best_choices(s, f, choices);

    if (count > 0 && f->depth < 8) {
        frontier next;
        next.depth = f->depth + 1;
        next.count = 0;
        for (const choice *c = choices; c < choices + count; c++)
            place_row(s, &next, &f->layouts[c->layout], c->row, c->columns);
        nonet_extend_layouts(s, &next);
    }
    f->count = 0;
}

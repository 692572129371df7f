/* The first two rows of a full grid's form.
 *
 * Every row in every order gives 123456789, so the general search would carry 23,328 layouts to the
 * second row. But there a cell's label is just the place of the column that has its digit in the
 * first row. So columns are placed one at a time, and each pulls that other column into the first
 * place left for it. */
#include <string.h>

#include "classic/canon/search.h"

enum { NOWHERE = 0xff };

typedef struct {
    minlex_search *search;
    frontier *frontier;
    layout start; /* with both rows taken */
    const uint8_t *top_row;
    uint8_t above[9]; /* by column: where the top row has the digit of the second row */
} row_pair;

/* Some columns in their places. Stacks fill from the left, and so do the places of a stack. */
typedef struct {
    uint8_t columns[9];     /* by place, or NOWHERE */
    uint8_t places[9];      /* by column, or NOWHERE */
    uint8_t next_places[3]; /* by stack of the grid, or NOWHERE before its first column */
    uint8_t stacks_begun;
} placing;

static int next_place(const placing *p, int column)
{
    int place = p->next_places[column / 3];
    return place == NOWHERE ? 3 * p->stacks_begun : place;
}

/* The column's place. If it has none, it takes the first that it can. */
static int settle(placing *p, int column)
{
    if (p->places[column] != NOWHERE)
        return p->places[column];
    int place = next_place(p, column);
    if (p->next_places[column / 3] == NOWHERE)
        p->stacks_begun++;
    p->next_places[column / 3] = (uint8_t)(place + 1);
    p->columns[place] = (uint8_t)column;
    p->places[column] = (uint8_t)place;
    return place;
}

static void add_layout(const row_pair *pair, const placing *p, row_key key)
{
    if (!ties_or_wins(pair->search, 1, key, &pair->frontier->count))
        return;
    layout *l = new_layout(pair->search, pair->frontier);
    *l = pair->start;
    l->columns = 0;
    for (int place = 0; place < 9; place++)
        l->columns = l->columns << 4 | p->columns[place];
    label_new_digits(l, pair->top_row, EVERY_PLACE(UNLABELLED));
}

/* Goes on from `place`, where `key` holds the second row's cells before it. */
static void fill_places(const row_pair *pair, placing p, int place, row_key key)
{
    for (; place < 9 && p.columns[place] != NOWHERE; place++) {
        key = key << 4 | (row_key)(settle(&p, pair->above[p.columns[place]]) + 1);
        if (key > pair->search->best[1] >> 4 * (8 - place))
            return;
    }
    if (place == 9) {
        add_layout(pair, &p, key);
        return;
    }
    for (int column = 0; column < 9; column++) {
        if (p.places[column] != NOWHERE || next_place(&p, column) != place)
            continue;
        placing more = p;
        settle(&more, column);
        fill_places(pair, more, place, key);
    }
}

static void try_pair(row_pair pair, int top, int second)
{
    const uint8_t *second_row = pair.search->rows[pair.start.transposed][second];
    uint8_t column_of_digit[DIGITS + 1];
    placing nothing;

    pair.top_row = pair.search->rows[pair.start.transposed][top];
    take_row(&pair.start, top);
    take_row(&pair.start, second);
    for (int column = 0; column < 9; column++)
        column_of_digit[pair.top_row[column]] = (uint8_t)column;
    for (int column = 0; column < 9; column++)
        pair.above[column] = column_of_digit[second_row[column]];
    memset(&nothing, NOWHERE, sizeof nothing);
    nothing.stacks_begun = 0;
    fill_places(&pair, nothing, 0, 0);
}

void nonet_start_full_grid(minlex_search *s, frontier *f, layout start)
{
    row_pair pair = {.search = s, .frontier = f, .start = start};

    pair.start.free = 0;
    s->best[0] = 0x123456789;
    f->depth = 2;
    for (int top = 0; top < 9; top++)
        for (int step = 1; step < 3; step++)
            try_pair(pair, top, top / 3 * 3 + (top + step) % 3);
}

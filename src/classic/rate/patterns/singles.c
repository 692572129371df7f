/* Singles: a house with one empty cell, a digit with one place in a house, or a cell with one
 * candidate. The pattern is that candidate, and the house if there is one. */
#include "classic/rate/patterns/patterns.h"

static int first_in_scan_order(house_set houses)
{
    int first = houses >> FIRST_BOX ? FIRST_BOX : houses >> FIRST_COLUMN ? FIRST_COLUMN : 0;
    return first + lowest_bit(houses >> first);
}

bool nonet_next_single(const board *b, single *found)
{
    if (b->nearly_full) {
        found->technique = FULL_HOUSE;
        found->rating = 10;
        found->house = first_in_scan_order(b->nearly_full);
    } else {
        int i = 0;
        while (i < HOUSES && !b->lone[nonet_scan_order[i]])
            i++;
        if (i == HOUSES)
            return false;
        found->technique = HIDDEN_SINGLE;
        found->house = nonet_scan_order[i];
        found->rating = found->house >= FIRST_BOX ? 12 : 15;
    }
    found->digit = lowest_bit(b->lone[found->house]);
    found->cell = cell_at(found->house, lowest_bit(b->places[found->house][found->digit]));
    return true;
}

static step *begin_single(step_search *search, technique t, int cell, int digit)
{
    step *s = nonet_step_begin(&search->found, t);

    s->cell = cell;
    s->digit = digit;
    s->cells = only_cell(cell);
    s->digits = 1u << digit;
    return s;
}

bool nonet_find_hidden_single(const board *b, int size, step_search *search)
{
    single found;

    (void)size;
    if (!nonet_next_single(b, &found))
        return false;
    step *s = begin_single(search, found.technique, found.cell, found.digit);
    s->rating = found.rating;
    s->houses = 1u << found.house;
    nonet_step_rely(s, cells_in(found.house) & ~s->cells, s->digits);
    return true;
}

bool nonet_find_naked_single(const board *b, int size, step_search *search)
{
    cell_set one = {0}, two = {0};

    (void)size;
    for (int digit = 0; digit < DIGITS; digit++) {
        two |= one & b->cells.of[digit];
        one |= b->cells.of[digit];
    }
    if (!any_cell(one & ~two))
        return false;
    int cell = first_cell(one & ~two);
    step *s = begin_single(search, NAKED_SINGLE, cell, lowest_bit(b->candidates[cell]));
    nonet_step_rely_on_cells(s, b, s->cells);
    return true;
}

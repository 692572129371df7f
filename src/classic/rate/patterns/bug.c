/* The Bivalue Universal Grave. If every empty cell had two candidates, and every candidate two
 * places in each house, then swapping each cell to its other digit would turn one solution into a
 * second. So one of the "surplus" candidates, which keep the position from being so, is true.
 *
 * The pattern is the surplus's cells and digits. For type 3 the other cells and digits are the
 * set's; for type 4 the other digit is the one that the two cells share. Both have a house. */
#include "classic/rate/patterns/patterns.h"

typedef struct {
    candidate_set surplus;
    cell_set cells, empty;
    int first_cell;
} grave;

static bool find_surplus(const board *b, grave *g)
{
    *g = (grave){.empty = nonet_cells_with(&b->cells, ALL_DIGITS)};
    cell_set crowded = g->empty & ~nonet_cells_with_up_to(b, 2);

    for (int i = 0; i < HOUSES; i++) {
        int house = (FIRST_BOX + i) % HOUSES; /* boxes, rows, columns */
        for (int digit = 0; digit < DIGITS; digit++) {
            if ((bit_count(b->places[house][digit]) | 2) == 2)
                continue;
            cell_set suspects = b->cells.of[digit] & cells_in(house) & crowded;
            if (!any_cell(suspects))
                return false;
            if (several_cells(suspects))
                continue;
            if (!any_cell(g->cells))
                g->first_cell = first_cell(suspects);
            g->cells |= suspects;
            g->surplus.of[digit] |= suspects;
        }
    }
    return any_cell(g->cells);
}

static bool is_grave_without_surplus(const board *b, const grave *g)
{
    board rest = *b;
    step removal = {.cell = NO_CELL, .removed = g->surplus};

    nonet_step_apply(&removal, &rest);
    if (any_cell(g->empty ^ nonet_cells_with_up_to(&rest, 2)))
        return false;
    for (int house = 0; house < HOUSES; house++)
        for (int digit = 0; digit < DIGITS; digit++)
            if ((bit_count(rest.places[house][digit]) | 2) != 2)
                return false;
    return true;
}

static step *begin_bug(const board *b, const grave *g, int type, step *s)
{
    nonet_step_begin(s, BUG);
    s->type = type;
    s->rating += type != TYPE_1;
    s->cells = g->cells;
    s->digits = nonet_digits_in(&g->surplus, g->cells);
    nonet_step_rely_on_cells(s, b, g->empty);
    return s;
}

/* One of two cells takes the digit that they share. The other must then take its surplus. */
static bool try_type_4(const board *b, const grave *g, step *s)
{
    int one = first_cell(g->cells), other = first_cell(g->cells ^ only_cell(one));

    begin_bug(b, g, TYPE_4, s);
    s->other_digits = b->candidates[one] & b->candidates[other] & ~s->digits;
    if (any_cell(g->cells ^ only_cell(one) ^ only_cell(other)) || !has_cell(peers_of(one), other) ||
        bit_count(s->other_digits) != 1)
        return false;
    s->houses = 1u << nonet_house_of_both(one, other);
    for (int digit = 0; digit < DIGITS; digit++)
        if (!has_bit(s->other_digits, digit))
            nonet_step_remove(s, b, g->cells & ~g->surplus.of[digit], 1u << digit);
    return true;
}

/* The surplus counts as one cell of a naked set. */
static bool try_type_3(const board *b, const grave *g, int house, step *s)
{
    cell_set rest = cells_in(house) & g->empty & ~g->cells;
    subset sets[MOST_SUBSETS];
    uint16_t candidates[9] = {0};
    uint8_t cells[20];
    int count = nonet_in_peer_order(g->first_cell, rest, cells);

    for (int i = 0; i < count; i++)
        candidates[i] = b->candidates[cells[i]];
    for (int size = 2; size <= 6; size++) {
        int found = nonet_subsets(candidates, (1u << count) - 1, size - 1, size, 0, sets);
        for (int n = 0; n < found; n++) {
            begin_bug(b, g, TYPE_3, s);
            for (int i = 0; i < count; i++)
                if (has_bit(sets[n].chosen, i))
                    s->other_cells |= only_cell(cells[i]);
            s->other_digits = sets[n].covered;
            s->houses = 1u << house;
            s->rating += size - 1;
            if (!(s->digits & ~s->other_digits) &&
                nonet_step_remove(s, b, rest & ~s->other_cells, s->other_digits))
                return true;
        }
    }
    return false;
}

/* Each type has all its cells in one house, or one digit in them all. */
static bool could_have_type(const board *b)
{
    cell_set crowded = nonet_cells_with(&b->cells, ALL_DIGITS) & ~nonet_cells_with_up_to(b, 2);
    bool could = false;

    for (int digit = 0; digit < DIGITS; digit++)
        could |= !any_cell(crowded & ~b->cells.of[digit]);
    for (int house = 0; house < HOUSES; house++)
        could |= !any_cell(crowded & ~cells_in(house));
    return could;
}

bool nonet_find_bug(const board *b, int size, step_search *search)
{
    grave g;
    step *s = &search->found;

    (void)size;
    if (!could_have_type(b) || !find_surplus(b, &g) || !is_grave_without_surplus(b, &g))
        return false;
    unsigned digits = nonet_digits_in(&g.surplus, g.cells);
    if (!several_cells(g.cells))
        return nonet_step_remove(begin_bug(b, &g, TYPE_1, s), b, g.cells, ALL_DIGITS & ~digits);
    if (bit_count(digits) == 1 &&
        nonet_step_remove(begin_bug(b, &g, TYPE_2, s), b, nonet_common_peers(g.cells), digits))
        return true;
    if (try_type_4(b, &g, s))
        return true;
    for (int kind = 0; kind < KINDS && bit_count(digits) > 1; kind++) {
        int house = nonet_cells[g.first_cell].houses[kind];
        if (!any_cell(g.cells & ~cells_in(house)) && try_type_3(b, &g, house, s))
            return true;
    }
    return false;
}

void nonet_bug_surplus(const board *b, candidate_set *surplus)
{
    grave g;

    find_surplus(b, &g);
    *surplus = g.surplus;
}

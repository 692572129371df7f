/* Naked pairs, triples and quads. If n cells of a house have only n digits between them, they use
 * those digits up. The pattern is the cells, the digits and the house. */
#include "classic/rate/patterns/patterns.h"

static bool use_set(const board *b, int house, int size, subset set, step_search *search)
{
    static const technique by_size[] = {[2] = NAKED_PAIR, NAKED_TRIPLE, NAKED_QUAD};
    cell_set cells = nonet_cells_at(house, set.chosen), rest = cells_in(house) & ~cells;

    if (!any_cell(nonet_cells_with(&b->cells, set.covered) & rest))
        return false;
    step *s = nonet_step_begin(&search->found, by_size[size]);
    s->cells = cells;
    s->digits = set.covered;
    s->houses = 1u << house;
    nonet_step_rely(s, cells, ~s->digits);
    nonet_step_remove(s, b, rest, s->digits);
    return report(search);
}

bool nonet_find_naked_set(const board *b, int size, step_search *search)
{
    subset sets[MOST_SUBSETS];
    uint16_t candidates[9];
    uint8_t houses[HOUSES + 1];

    for (int i = 0, total = houses_to_scan(b, search, 2 * size, houses); i < total; i++) {
        int house = houses[i];
        house_candidates(b, house, candidates);
        for (int n = 0, count = tight_subsets(candidates, size, sets); n < count; n++)
            if (use_set(b, house, size, sets[n], search))
                return true;
    }
    return false;
}

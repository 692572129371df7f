/* Hidden pairs, triples and quads. If n digits fit in only n cells of a house, those cells have no
 * room for anything else. The direct forms only place the hidden single that this leaves in the
 * house. The pattern is the cells, the digits and the house. */
#include "classic/rate/patterns/patterns.h"

typedef bool set_user(const board *b, int house, subset set, step_search *search);

static bool scan(const board *b, int size, int fewest_empty, set_user *use, step_search *search)
{
    subset sets[MOST_SUBSETS];
    uint8_t houses[HOUSES + 1];

    for (int i = 0, total = houses_to_scan(b, search, fewest_empty, houses); i < total; i++) {
        int house = houses[i];
        for (int n = 0, count = tight_subsets(b->places[house], size, sets); n < count; n++)
            if (use(b, house, sets[n], search))
                return true;
    }
    return false;
}

/* The digits that the set pushes out of its cells. */
static unsigned intruders(const board *b, int house, subset set)
{
    unsigned digits = 0, places = set.covered;

    for (int place; next_bit(&places, &place);)
        digits |= b->candidates[cell_at(house, place)];
    return digits & ~(unsigned)set.chosen;
}

static step *begin_set(technique t, int house, subset set, step_search *search)
{
    step *s = nonet_step_begin(&search->found, t);

    s->cells = nonet_cells_at(house, set.covered);
    s->digits = set.chosen;
    s->houses = 1u << house;
    nonet_step_rely(s, cells_in(house) & ~s->cells, s->digits);
    return s;
}

static bool remove_intruders(const board *b, int house, subset set, step_search *search)
{
    static const technique by_size[] = {[2] = HIDDEN_PAIR, HIDDEN_TRIPLE, HIDDEN_QUAD};
    unsigned digits = intruders(b, house, set);

    if (!digits)
        return false;
    step *s = begin_set(by_size[bit_count(set.chosen)], house, set, search);
    nonet_step_remove(s, b, s->cells, digits);
    return report(search);
}

static bool place_intruder(const board *b, int house, subset set, step_search *search)
{
    unsigned digits = intruders(b, house, set);

    for (int digit; next_bit(&digits, &digit);) {
        unsigned left = b->places[house][digit] & ~(unsigned)set.covered;
        if (bit_count(left) != 1)
            continue;
        technique t = bit_count(set.chosen) == 2 ? DIRECT_HIDDEN_PAIR : DIRECT_HIDDEN_TRIPLE;
        step *s = begin_set(t, house, set, search);
        s->cell = cell_at(house, lowest_bit(left));
        s->digit = digit;
        nonet_step_rely(s, cells_in(house) & ~s->cells & ~only_cell(s->cell), 1u << digit);
        return true;
    }
    return false;
}

bool nonet_find_hidden_set(const board *b, int size, step_search *search)
{
    return scan(b, size, 2 * size + 1, remove_intruders, search);
}

/* The set and the single take one cell more than its size. If that left the house one other cell or
 * none, the house would have a naked single, which comes before the triple. */
bool nonet_find_direct_hidden_set(const board *b, int size, step_search *search)
{
    return scan(b, size, size == 2 ? size + 1 : size + 3, place_intruder, search);
}

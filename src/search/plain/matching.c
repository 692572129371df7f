/* Naked and hidden sets of every size, by Régin's method. A house's cells are matched with its
 * digits. Another candidate can take a matched one's place only if the exchanges that follow come
 * round to it. */
#include "base/matching.h"
#include "search/plain/engine.h"

/* Of the `open` digits, those to which exchanges lead from the first, and from which they lead
 * back. */
static digit_mask find_cycle(const matching *m, digit_mask open)
{
    digit_mask reached = open & -open, returning = reached;

    for (digit_mask done = 0, left; (left = reached & ~done); done |= left & -left)
        reached |= m->domains[m->holders[first_of(left)]] & open;
    for (digit_mask before = 0; returning != before;) {
        before = returning;
        FOR_EACH_BIT (digit, reached & ~before)
            returning |= (digit_mask)((m->domains[m->holders[digit]] & returning) != 0) << digit;
    }
    return returning;
}

static bool match_house(engine *e, int house)
{
    const cell_id *cells = e->house_cells[house];
    matching m = {.taken = 0};

    for (int place = 0; place < e->size; place++)
        m.domains[place] = e->domains[cells[place]];
    if (!match_places(&m, e->size))
        return false;
    for (digit_mask open = e->unplaced[house], cycle; open; open &= ~cycle) {
        cycle = find_cycle(&m, open);
        FOR_EACH_BIT (digit, cycle)
            narrow(e, cells[m.holders[digit]], cycle);
    }
    return true;
}

bool nonet_propagate_fully(engine *e)
{
    do {
        if (!nonet_propagate(e))
            return false;
        for (int house = 0; house < e->house_count; house++)
            if (mask_size(e->unplaced[house]) > 3 && !match_house(e, house))
                return false;
    } while (e->event_count > 0);
    return true;
}

/* Sums that a killer implies. Houses have a known total. Take cages from it: what is left is the
 * innies (cells of the houses in none of those cages) less the outies (cells of the cages beyond
 * the houses). */
#include "coach/human/layout.h"

enum { MOST_TERMS = 9, MOST_STRADDLING = 10 };

typedef struct {
    cellset cells;
    int total, fact;
} cage;

static bool all_differ(const layout *l, cellset cells)
{
    FOR_EACH_CELL (cell, cells)
        if (!within(without(cells, just(cell)), l->peers[cell]))
            return false;
    return true;
}

static void add_sum(layout *l, condition c, cellset area)
{
    cellset innies = without(area, c.caged), outies = without(c.caged, area);
    int total = c.house_count * l->size * (l->size + 1) / 2 - c.caged_total, count = 0;
    int weights[MOST_TERMS];
    cell_id cells[MOST_TERMS];
    bool is_mixed = any(innies) && any(outies);

    c.set = either(innies, outies);
    if (!any(c.set) || !any(c.caged) || cells_in(c.set) > (is_mixed ? 4 : MOST_TERMS))
        return;
    for (size_t i = 0; i < COUNT(&l->condition_memory, condition); i++)
        if (!memcmp(&ITEMS(&l->condition_memory, condition)[i].set, &c.set, sizeof c.set))
            return;
    FOR_EACH_CELL (cell, c.set) {
        weights[count] = is_mixed && has(&outies, cell) ? -1 : 1;
        cells[count++] = (cell_id)cell;
    }
    total = any(innies) ? total : -total;
    c.first_fact = fact_count(&l->facts);
    if (!is_mixed && all_differ(l, c.set))
        nonet_state_cage(&l->facts, cells, count, total);
    else
        nonet_state_sum(&l->facts, cells, weights, count, total);
    c.fact_count = fact_count(&l->facts) - c.first_fact;
    if (c.fact_count && !facts_failed(&l->facts))
        append(&l->condition_memory, &c, sizeof c);
    l->condition_memory.failed |= facts_failed(&l->facts);
}

static bool take_cage(condition *c, cage taken)
{
    if (meet(c->caged, taken.cells))
        return false;
    c->caged = either(c->caged, taken.cells);
    include(&c->cages, taken.fact);
    c->caged_total += taken.total;
    return true;
}

/* Each cage that straddles the border is either taken or left. */
static void add_sums_of(layout *l, int first_house, int house_count)
{
    condition inside = {.constraint = NONE, .first_house = first_house, .house_count = house_count};
    cellset area = NO_CELLS;
    cage straddling[MOST_STRADDLING];
    int count = 0;

    for (int i = 0; i < house_count; i++)
        area = either(area, l->units[first_house + i].set);
    for (int i = 0; i < fact_count(&l->facts) && i < MOST_CELLS; i++) {
        const fact *f = fact_at(&l->facts, i);
        if (f->kind != FACT_CAGE || f->constraint == NONE)
            continue;
        cage found = {cells_of_fact(l, f), f->value, i};
        if (within(found.cells, area))
            take_cage(&inside, found);
        else if (meet(found.cells, area) && count < MOST_STRADDLING)
            straddling[count++] = found;
    }
    for (uint32_t taken = 0; taken < bit(count) && (count || any(inside.caged)); taken++) {
        condition c = inside;
        bool is_apart = true;
        FOR_EACH_BIT (i, taken)
            is_apart &= take_cage(&c, straddling[i]);
        if (is_apart)
            add_sum(l, c, area);
    }
}

void nonet_add_innies(layout *l)
{
    int n = l->size;

    if (!nonet_has_rule(l->puzzle, RULE_CAGE))
        return;
    for (int house = 0; house < l->house_count; house++)
        add_sums_of(l, house, 1);
    for (int length = 2; length <= (n + 1) / 2; length++)
        for (int kind = 0; kind < (l->box_count ? 3 : 2); kind++)
            for (int first = 0; first + length <= n; first++)
                add_sums_of(l, kind * n + first, length);
}

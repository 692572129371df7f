/* Sums that a killer implies. Houses have a known total. Take cages from it: what is left is the
 * innies (cells of the houses in none of those cages) less the outies (cells of the cages beyond
 * the houses). */
#include "coach/human/layout.h"

enum { MOST_TERMS = 9, MOST_STRADDLING = 10 };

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
    if (!any(c.set) || !any(c.caged) || set_size(c.set) > (is_mixed ? 4 : MOST_TERMS))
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
        buffer_add_item(&l->condition_memory, &c, sizeof c);
    l->condition_memory.failed |= facts_failed(&l->facts);
}

static const summed_cage *cage_at(const layout *l, int index)
{
    return ITEMS(&l->cages, summed_cage) + index;
}

static bool take_cage(const layout *l, condition *c, int index)
{
    if (meet(c->caged, cage_at(l, index)->cells))
        return false;
    c->caged = either(c->caged, cage_at(l, index)->cells);
    include(&c->cages, index);
    c->caged_total += cage_at(l, index)->total;
    return true;
}

/* Some houses, and the cages that straddle their border. */
typedef struct {
    cellset area;
    int cages[MOST_STRADDLING];
    cellset beyond[MOST_STRADDLING + 1]; /* the cells of the area in none of the first so many */
} border;

/* Each of the first `count` straddling cages is either left or taken. */
static void add_choices(layout *l, const border *b, condition *c, int count)
{
    if (set_size(either(without(b->beyond[count], c->caged), without(c->caged, b->area))) >
        MOST_TERMS)
        return;
    if (!count) {
        add_sum(l, *c, b->area);
        return;
    }
    condition taken = *c;
    add_choices(l, b, c, count - 1);
    if (take_cage(l, &taken, b->cages[count - 1]))
        add_choices(l, b, &taken, count - 1);
}

static void add_sums_of(layout *l, int first_house, int house_count)
{
    condition inside = {.constraint = NONE, .first_house = first_house, .house_count = house_count};
    border b = {.area = NO_CELLS};
    int count = 0;

    for (int i = 0; i < house_count; i++)
        b.beyond[0] = b.area = either(b.area, l->units[first_house + i].set);
    for (int i = 0; i < (int)COUNT(&l->cages, summed_cage); i++) {
        cellset cells = cage_at(l, i)->cells;
        if (within(cells, b.area)) {
            take_cage(l, &inside, i);
        } else if (meet(cells, b.area) && count < MOST_STRADDLING) {
            b.beyond[count + 1] = without(b.beyond[count], cells);
            b.cages[count++] = i;
        }
    }
    add_choices(l, &b, &inside, count);
}

void nonet_add_innies(layout *l)
{
    int n = l->size;

    buffer_clear(&l->cages);
    for (int i = 0; i < fact_count(&l->facts) && COUNT(&l->cages, summed_cage) < MOST_CELLS; i++) {
        const fact *f = fact_at(&l->facts, i);
        if (f->kind == FACT_CAGE)
            buffer_add_item(&l->cages, &(summed_cage){cells_of_fact(l, f), f->value},
                            sizeof(summed_cage));
    }
    if (!nonet_has_rule(l->puzzle, RULE_CAGE))
        return;
    for (int house = 0; house < l->house_count; house++)
        add_sums_of(l, house, 1);
    for (int length = 2; length <= (n + 1) / 2 && is_square(l->board); length++)
        for (int kind = 0; kind < (l->box_count ? 3 : 2); kind++)
            for (int first = 0; first + length <= n; first++)
                add_sums_of(l, kind * n + first, length);
}

/* Following events up: the cheap consequences first, then learnt clauses, then propagators. */
#include "search/engine.h"

static inline bool clear_places(engine *e, int house, digit_mask places, digit_mask digit,
                                reason why)
{
    for (; places; places &= places - 1)
        if (!narrow(e, e->house_cells[house][lowest_bit(places)], ~digit, why))
            return false;
    return true;
}

/* A digit with one place goes there. One whose places all lie in another house too leaves the rest
 * of that house. */
static inline bool use_places(engine *e, int house, int digit, digit_mask places)
{
    const cell_id *cells = e->house_cells[house];
    int first = cells[lowest_bit(places)];
    reason why = {BY_HOUSE, 0, (uint16_t)digit, house, ~places};

    if (!mask_has_several(places))
        return narrow(e, first, 1u << digit, why);
    if (!1)
        return true;
    house_set others =
        shared_houses(e->houses_of[first].all, e->houses_of[cells[mask_highest(places) - 1]].all);
    while (has_houses(others)) {
        int other = take_house(&others);
        why.detail = ~e->overlaps[house * e->house_count + other];
        digit_mask rest =
            e->places[other * e->size + digit] & ~e->overlaps[other * e->house_count + house];
        if (rest && !(places & why.detail) && !clear_places(e, other, rest, 1u << digit, why))
            return false;
    }
    return true;
}

bool nonet_use_places(engine *e, int house, int digit)
{
    return use_places(e, house, digit, e->places[house * e->size + digit]);
}

static inline bool place_digit(engine *e, int cell, digit_mask digit)
{
    const cell_houses *houses = &e->houses_of[cell];
    reason why = {BY_PEER, 0, 0, cell, digit};

    for (int i = 0; i < houses->count; i++) {
        digit_mask *places = &e->places[houses->in[i].row + lowest_bit(digit)];
        digit_mask others = *places & ~houses->in[i].place;
        *places = 0;
        if (!clear_places(e, houses->in[i].house, others, digit, why))
            return false;
    }
    for (int word = 0; e->has_peers && word < e->set_words; word++)
        for (uint64_t left = e->peers[cell].words[word]; left; left &= left - 1)
            if (!narrow(e, 64 * word + __builtin_ctzll(left), ~digit, why))
                return false;
    return true;
}

static inline bool leave_places(engine *e, int cell, digit_mask removed)
{
    const cell_houses *houses = &e->houses_of[cell];

    for (; removed; removed &= removed - 1) {
        int digit = lowest_bit(removed);
        for (int i = 0; i < houses->count; i++) {
            digit_mask *places = &e->places[houses->in[i].row + digit];
            *places &= ~houses->in[i].place;
            if (*places && !use_places(e, houses->in[i].house, digit, *places))
                return false;
        }
    }
    return true;
}

static inline bool follow_links(engine *e, int cell)
{
    const link_to *links = ITEMS(&e->links, link_to);

    for (int i = e->first_link[cell]; i >= 0; i = links[i].next)
        if (!narrow(e, links[i].target, fitting_digits(links[i].fits, e->domains[cell]),
                    (reason){BY_LINK, 0, 0, i, (uint32_t)cell}))
            return false;
    return true;
}

static inline bool spread_event(engine *e, int time)
{
    const event *at = &e->trail[time];
    int variable = at->variable;
    digit_mask after = at->before & ~at->removed;
    const uint64_t *wakes = ITEMS(&e->wakes, uint64_t) + variable * e->wake_words;

    for (int i = 0; i < e->wake_words; i++)
        e->due[i] |= wakes[i];
    if (!mask_has_several(after))
        e->phases[variable] = after;
    if (variable >= e->cell_count)
        return true;
    return (mask_has_several(after) || place_digit(e, variable, after)) &&
           leave_places(e, variable, at->removed) &&
           (e->first_link[variable] < 0 || e->latest[variable] != time ||
            follow_links(e, variable));
}

/* The first propagator that is due, or -1. */
static inline int take_due(engine *e)
{
    for (int i = 0; i < e->wake_words; i++)
        if (e->due[i]) {
            int index = 64 * i + __builtin_ctzll(e->due[i]);
            e->due[i] &= e->due[i] - 1;
            return index;
        }
    return -1;
}

bool nonet_propagate(engine *e)
{
    for (;;) {
        while (e->spread < e->trail_size)
            if (!spread_event(e, e->spread++))
                return false;
        if (e->clause_count == 0)
            e->watched = e->trail_size;
        while (e->watched < e->trail_size && e->spread == e->trail_size) {
            int time = e->watched++, variable = e->trail[time].variable;
            if (e->latest[variable] == time && !nonet_visit_watches(e, variable))
                return false;
        }
        while (e->spread == e->trail_size) {
            int index = take_due(e);
            if (index < 0)
                return true;
            const propagator *p = ITEMS(&e->propagators, propagator) + index;
            if (!p->kind->run(e, p, (reason){.kind = BY_PROPAGATOR, .index = index}))
                return false;
        }
    }
}

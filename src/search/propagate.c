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

bool nonet_clear_outside(engine *e, int house, const cell_id *spared, int count, reason why)
{
    digit_mask places = e->places[house * e->size + why.digit];

    for (int i = 0; i < count && places; i++) {
        const cell_houses *houses = &e->houses_of[spared[i]];
        for (int j = 0; j < houses->count; j++)
            places &= houses->in[j].house == house ? ~houses->in[j].place : UINT32_MAX;
    }
    return clear_places(e, house, places, 1u << why.digit, why);
}

static inline bool fill_place(engine *e, int house, int digit, digit_mask place)
{
    return narrow(e, e->house_cells[house][lowest_bit(place)], 1u << digit,
                  (reason){BY_HOUSE, 0, (uint16_t)digit, house, ~place});
}

/* A digit whose places all lie in another house too leaves the rest of that house. */
static inline bool lock_digits(engine *e, int house)
{
    const cell_id *cells = e->house_cells[house];
    const digit_mask *overlaps = e->overlaps + house * e->house_count;
    house_set not_this = {{UINT64_MAX, UINT64_MAX}};
    digit_mask digits = e->shrunk[house] & e->unplaced[house];

    not_this.words[house >> 6] ^= (uint64_t)1 << (house & 63);
    e->shrunk[house] = 0;
    for (; digits; digits &= digits - 1) {
        int digit = lowest_bit(digits);
        digit_mask places = e->places[house * e->size + digit];
        house_set others = shared_houses(e->houses_of[cells[lowest_bit(places)]].all,
                                         e->houses_of[cells[mask_highest(places) - 1]].all);
        for (others = shared_houses(others, not_this); has_houses(others);) {
            int other = take_house(&others);
            digit_mask rest =
                e->places[other * e->size + digit] & ~e->overlaps[other * e->house_count + house];
            if ((rest != 0) & !(places & ~overlaps[other]) &&
                !clear_places(e, other, rest, 1u << digit,
                              (reason){BY_HOUSE, 0, (uint16_t)digit, house, ~overlaps[other]}))
                return false;
        }
    }
    return true;
}

bool nonet_find_lone_places(engine *e)
{
    for (int house = 0; house < e->house_count; house++)
        for (int digit = 0; digit < e->size; digit++) {
            digit_mask places = e->places[house * e->size + digit];
            if (!places || (!mask_has_several(places) && !fill_place(e, house, digit, places)))
                return false;
        }
    return true;
}

static inline bool place_digit(engine *e, int cell, digit_mask digit)
{
    const cell_houses *houses = &e->houses_of[cell];
    reason why = {BY_PEER, 0, 0, cell, digit};

    for (int i = 0; i < houses->count; i++) {
        digit_mask *places = &e->places[houses->in[i].row + lowest_bit(digit)];
        digit_mask others = *places & ~houses->in[i].place;
        *places = 0;
        e->unplaced[houses->in[i].house] &= ~digit;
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

    int count = houses->count;

    do {
        int digit = lowest_bit(removed);
        digit_mask *of_digit = e->places + digit;
        for (int i = 0; i < count; i++) {
            digit_mask places = of_digit[houses->in[i].row] &= ~houses->in[i].place;
            e->shrunk[houses->in[i].house] |= removed;
            /* True of one bit, and false of none or several, in a single branch. */
            if ((places ^ (places - 1)) > places - 1 &&
                !fill_place(e, houses->in[i].house, digit, places))
                return false;
        }
    } while (removed &= removed - 1);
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

    /* A propagator gains little from its own work, but must check the cells that it fills. */
    bool is_own =
        at->why.kind == BY_PROPAGATOR && (variable >= e->cell_count || mask_has_several(after));
    for (int i = 0; i < e->wake_words; i++)
        e->due[i] |=
            wakes[i] & ~((uint64_t)(is_own & (at->why.index >> 6 == i)) << (at->why.index & 63));
    if (!mask_has_several(after))
        e->phases[variable] = after;
    if (variable >= e->cell_count)
        return true;
    return (mask_has_several(after) || place_digit(e, variable, after)) &&
           (!at->removed || leave_places(e, variable, at->removed)) &&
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
        if (e->clause_count == 0 || e->ignores_clauses)
            e->watched = e->trail_size;
        while (e->watched < e->trail_size && e->spread == e->trail_size) {
            int time = e->watched++, variable = e->trail[time].variable;
            if (e->latest[variable] == time && !nonet_visit_watches(e, variable))
                return false;
        }
        for (int index; e->spread == e->trail_size && (index = take_due(e)) >= 0;) {
            propagator *p = ITEMS(&e->propagators, propagator) + index;
            bool holds = p->kind->run(e, p, (reason){.kind = BY_PROPAGATOR, .index = index});
            p->runs++;
            p->hits += !holds || (e->spread < e->trail_size &&
                                  e->trail[e->trail_size - 1].variable != p->choice);
            if (!holds)
                return false;
        }
        if (e->spread < e->trail_size)
            continue;
        for (int house = 0; house < e->house_count; house++)
            if (e->shrunk[house] & e->unplaced[house] && !lock_digits(e, house))
                return false;
        if (e->spread == e->trail_size)
            return true;
    }
}

void nonet_retire_idle(engine *e)
{
    enum { RUNS_TO_JUDGE = 1000, LEAST_HIT_PERCENT = 8 };

    for (int i = 0; i < (int)COUNT(&e->propagators, propagator); i++) {
        propagator *p = ITEMS(&e->propagators, propagator) + i;
        if (p->runs < RUNS_TO_JUDGE)
            continue;
        if (p->is_derived && p->choice == NO_VARIABLE &&
            p->hits < p->runs / 100 * LEAST_HIT_PERCENT)
            for (int j = 0; j < p->count; j++)
                ITEMS(&e->wakes, uint64_t)
        [members_of(e, p)[j] * e->wake_words + i / 64] &= ~((uint64_t)1 << (i & 63));
        p->runs = p->hits = 0;
    }
}

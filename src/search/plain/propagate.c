/* Following events up: the cheap consequences first, and then propagators. */
#include "search/plain/engine.h"

static inline bool clear_places(engine *e, int house, digit_mask places, digit_mask digit)
{
    for (; places; places &= places - 1)
        if (!narrow(e, e->house_cells[house][first_of(places)], ~digit))
            return false;
    return true;
}

bool nonet_clear_outside(engine *e, int house, int digit, const cell_id *spared, int count)
{
    digit_mask places = e->places[house * e->size + digit];

    for (int i = 0; i < count && places; i++) {
        const cell_houses *houses = &e->houses_of[spared[i]];
        for (int j = 0; j < houses->count; j++)
            places &= houses->in[j].house == house ? ~houses->in[j].place : UINT32_MAX;
    }
    return clear_places(e, house, places, 1u << digit);
}

static inline bool fill_place(engine *e, int house, int digit, digit_mask place)
{
    return narrow(e, e->house_cells[house][first_of(place)], 1u << digit);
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
        int digit = first_of(digits);
        digit_mask places = e->places[house * e->size + digit];
        house_set others = shared_houses(e->houses_of[cells[first_of(places)]].all,
                                         e->houses_of[cells[mask_highest(places) - 1]].all);
        for (others = shared_houses(others, not_this); has_houses(others);) {
            int other = take_house(&others);
            digit_mask rest =
                e->places[other * e->size + digit] & ~e->overlaps[other * e->house_count + house];
            if ((rest != 0) & !(places & ~overlaps[other]) &&
                !clear_places(e, other, rest, 1u << digit))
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

    for (int i = 0; i < houses->count; i++) {
        digit_mask *places = &e->places[houses->in[i].row + first_of(digit)];
        digit_mask others = *places & ~houses->in[i].place;
        *places = 0;
        e->unplaced[houses->in[i].house] &= ~digit;
        if (!clear_places(e, houses->in[i].house, others, digit))
            return false;
    }
    for (int word = 0; e->has_peers && word < e->set_words; word++)
        for (uint64_t left = e->peers[cell].words[word]; left; left &= left - 1)
            if (!narrow(e, 64 * word + __builtin_ctzll(left), ~digit))
                return false;
    return true;
}

static inline bool leave_places(engine *e, int cell, digit_mask removed)
{
    const cell_houses *houses = &e->houses_of[cell];

    int count = houses->count;

    do {
        int digit = first_of(removed);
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
        if (!narrow(e, links[i].target, fitting_digits(links[i].fits, e->domains[cell])))
            return false;
    return true;
}

static inline bool follow_event(engine *e, event at)
{
    const uint64_t *wakes = ITEMS(&e->wakes, uint64_t) + at.variable * e->wake_words;

    /* A propagator gains little from its own work, but must check the cells that it fills. */
    bool is_own = at.variable >= e->cell_count || mask_has_several(at.after);
    for (int i = 0; i < e->wake_words; i++)
        e->due[i] |=
            wakes[i] & ~((uint64_t)(is_own & (at.propagator >> 6 == i)) << (at.propagator & 63));
    if (at.variable >= e->cell_count)
        return true;
    return (mask_has_several(at.after) || place_digit(e, at.variable, at.after)) &&
           (!at.removed || leave_places(e, at.variable, at.removed)) &&
           (e->first_link[at.variable] < 0 || e->domains[at.variable] != at.after ||
            follow_links(e, at.variable));
}

/* The first propagator that is due, or NO_PROPAGATOR. */
static inline int take_due(engine *e)
{
    for (int i = 0; i < e->wake_words; i++)
        if (e->due[i]) {
            int index = 64 * i + __builtin_ctzll(e->due[i]);
            e->due[i] &= e->due[i] - 1;
            return index;
        }
    return NO_PROPAGATOR;
}

bool nonet_propagate(engine *e)
{
    do {
        while (e->followed < e->event_count)
            if (!follow_event(e, e->events[e->followed++]))
                return false;
        e->followed = e->event_count = 0;
        while (e->event_count == 0 && (e->running = take_due(e)) != NO_PROPAGATOR) {
            propagator *p = propagator_at(e, e->running);
            bool holds = p->prune(e, p);
            e->running = NO_PROPAGATOR;
            p->runs++;
            p->hits += !holds ||
                       (e->event_count > 0 && e->events[e->event_count - 1].variable != p->choice);
            if (!holds)
                return false;
        }
        for (int house = 0, end = e->event_count ? 0 : e->house_count; house < end; house++)
            if (e->shrunk[house] & e->unplaced[house] && !lock_digits(e, house))
                return false;
    } while (e->event_count > 0);
    return true;
}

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

/* What events have shown. Each kind has a loop of its own, which spares mispredicted branches. */
typedef struct {
    size_t filled_count, lone_count;
    cell_id filled[MOST_CELLS + 1];
    uint16_t lone[MOST_HOUSES * LARGEST_SIZE + 1]; /* | a house : 11 | a digit : 5 | */
} singles;

/* As `narrow`, for where there is as often no change. */
static inline bool narrow_evenly(engine *e, int cell, digit_mask kept)
{
    digit_mask before = e->domains[cell];

    if (!(before & kept)) {
        e->emptied = cell;
        return false;
    }
    e->events[e->event_count] = (event){cell, NO_PROPAGATOR, before & ~kept, before & kept};
    e->event_count += (before & ~kept) != 0;
    e->domains[cell] = before & kept;
    return true;
}

/* The other places in as many of its houses as fit one word are cleared in one loop. */
static inline bool place_digit(engine *e, int cell)
{
    const cell_houses *houses = &e->houses_of[cell];
    digit_mask digit = e->domains[cell], *of_digit = e->places + first_of(digit);
    int count = houses->count, shift = e->size <= 16 ? 4 : 5;

    for (int first = 0; first < count; first += 64 >> shift) {
        uint64_t others = 0;
        for (int i = first, at = 0; i < count && at < 64; i++, at += 1 << shift) {
            others |= (uint64_t)(of_digit[houses->in[i].row] & ~houses->in[i].place) << at;
            of_digit[houses->in[i].row] = 0;
            e->unplaced[houses->in[i].house] &= ~digit;
        }
        for (; others; others &= others - 1) {
            int at = __builtin_ctzll(others), house = houses->in[first + (at >> shift)].house;
            if (!narrow_evenly(e, e->house_cells[house][at & ((1 << shift) - 1)], ~digit))
                return false;
        }
    }
    for (int word = 0; e->has_peers && word < e->set_words; word++)
        for (uint64_t left = e->peers[cell].words[word]; left; left &= left - 1)
            if (!narrow_evenly(e, 64 * word + __builtin_ctzll(left), ~digit))
                return false;
    return true;
}

static inline void leave_places(engine *e, const cell_houses *houses, int count, digit_mask removed,
                                singles *found)
{
    size_t lone_count = found->lone_count;

    for (; removed; removed &= removed - 1) {
        int digit = first_of(removed);
        digit_mask *of_digit = e->places + digit;
        for (int i = 0; i < count; i++) {
            int house = houses->in[i].house;
            digit_mask places = of_digit[houses->in[i].row] &= ~houses->in[i].place;
            e->shrunk[house] |= removed;
            found->lone[lone_count] = (uint16_t)(32 * house + digit);
            lone_count += places - 1 < (places ^ (places - 1)); /* true of one bit alone */
        }
    }
    found->lone_count = lone_count;
}

static inline bool fill_lone_place(engine *e, int house, int digit)
{
    digit_mask place = e->places[house * e->size + digit];

    return place && narrow_evenly(e, e->house_cells[house][first_of(place)], 1u << digit);
}

bool nonet_find_lone_places(engine *e)
{
    for (int house = 0; house < e->house_count; house++) {
        digit_mask several = 0, filled = 0;
        for (int i = 0; i < e->size; i++) {
            digit_mask digits = e->domains[e->house_cells[house][i]];
            several |= (digit_mask)mask_has_several(e->places[house * e->size + i]) << i;
            filled |= digits & -(digit_mask)!mask_has_several(digits);
        }
        FOR_EACH_BIT (digit, e->all_digits & ~several & ~filled)
            if (!fill_lone_place(e, house, digit))
                return false;
    }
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

static inline void wake_propagators(engine *e, event at)
{
    const uint64_t *wakes = ITEMS(&e->wakes, uint64_t) + at.variable * e->wake_words;

    /* A propagator gains little from its own work, but must check the cells that it fills. */
    bool is_own = at.variable >= e->cell_count || mask_has_several(at.after);
    for (int i = 0; i < e->wake_words; i++)
        e->due[i] |=
            wakes[i] & ~((uint64_t)(is_own & (at.propagator >> 6 == i)) << (at.propagator & 63));
}

static inline bool follow_event(engine *e, event at, singles *found)
{
    if (e->wake_words)
        wake_propagators(e, at);
    if (at.variable >= e->cell_count)
        return true;
    found->filled[found->filled_count] = (cell_id)at.variable;
    found->filled_count += !mask_has_several(at.after);
    const cell_houses *houses = &e->houses_of[at.variable];
    if (houses->count == 3) /* so that the usual case is unrolled */
        leave_places(e, houses, 3, at.removed, found);
    else
        leave_places(e, houses, houses->count, at.removed, found);
    return e->first_link[at.variable] < 0 || e->domains[at.variable] != at.after ||
           follow_links(e, at.variable);
}

static inline bool follow_events(engine *e)
{
    singles found;

    while (e->followed < e->event_count) {
        found.filled_count = found.lone_count = 0;
        while (e->followed < e->event_count)
            if (!follow_event(e, e->events[e->followed++], &found))
                return false;
        for (size_t i = 0; i < found.lone_count; i++)
            if (!fill_lone_place(e, found.lone[i] / 32, found.lone[i] % 32))
                return false;
        for (size_t i = 0; i < found.filled_count; i++)
            if (!place_digit(e, found.filled[i]))
                return false;
    }
    e->followed = e->event_count = 0;
    return true;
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
        if (!follow_events(e))
            return false;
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

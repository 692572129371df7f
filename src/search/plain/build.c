/* From a puzzle's facts to the engine's houses, links and propagators, and its first position. */
#include "rules/sums.h"
#include "search/plain/engine.h"

static bool add_house(engine *e, const cell_id *cells, int count)
{
    int house = e->house_count;

    if (count != e->size || house == MOST_HOUSES)
        return false;
    for (int i = 0; i < count; i++)
        if (e->houses_of[cells[i]].count == MOST_HOUSES_OF_CELL)
            return false;
    for (int i = 0; i < count; i++) {
        cell_houses *houses = &e->houses_of[cells[i]];
        e->house_cells[house][i] = cells[i];
        houses->all.words[house >> 6] |= (uint64_t)1 << (house & 63);
        houses->in[houses->count].house = house;
        houses->in[houses->count].row = house * e->size;
        houses->in[houses->count++].place = 1u << i;
    }
    e->house_count++;
    return true;
}

static void add_peers(engine *e, const cell_id *cells, int count)
{
    if (!e->has_peers)
        memset(e->peers, 0, (size_t)e->cell_count * sizeof *e->peers);
    e->has_peers = true;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            if (!must_differ(e, cells[i], cells[j])) {
                include(&e->peers[cells[i]], cells[j]);
                include(&e->peers[cells[j]], cells[i]);
            }
}

static void find_overlaps(engine *e)
{
    memset(e->overlaps, 0, (size_t)e->house_count * (size_t)e->house_count * sizeof *e->overlaps);
    for (int cell = 0; cell < e->cell_count; cell++) {
        const cell_houses *houses = &e->houses_of[cell];
        for (int i = 0; i < houses->count; i++)
            for (int j = 0; j < houses->count; j++)
                e->overlaps[houses->in[i].house * e->house_count + houses->in[j].house] |=
                    houses->in[i].place;
    }
}

/* False if more cells must differ than there are digits. */
static bool add_houses_and_peers(engine *e)
{
    for (int i = 0; i < fact_count(&e->facts); i++) {
        const fact *f = fact_at(&e->facts, i);
        if (f->kind != FACT_DISTINCT)
            continue;
        if (f->count > e->size)
            return false;
        if (!add_house(e, fact_cells(&e->facts, f), f->count))
            add_peers(e, fact_cells(&e->facts, f), f->count);
    }
    find_overlaps(e);
    return true;
}

static void add_links(engine *e, const fact *f)
{
    const cell_id *cells = fact_cells(&e->facts, f);
    const pair_relation *relation = fact_relation(&e->facts, f);

    for (int side = 0; side < 2; side++) {
        link_to *link = buffer_extend(&e->links, sizeof *link);
        if (!link)
            return;
        *link = (link_to){e->first_link[cells[side]], cells[!side], relation->fits[side]};
        e->first_link[cells[side]] = (int)COUNT(&e->links, link_to) - 1;
    }
}

static void append(buffer *b, const void *items, int count, size_t item_size)
{
    buffer_add(b, (slice){items, (const uint8_t *)items + (size_t)count * item_size});
}

static void add_propagator(engine *e, const fact *f, propagator p, const cell_id *cells,
                           const term *terms)
{
    p.fact = (int)(f - fact_at(&e->facts, 0));
    p.is_derived = f->constraint < 0;
    p.count = f->count;
    p.first = (int)COUNT(&e->members, cell_id);
    append(&e->members, cells, p.count, sizeof *cells);
    if (terms)
        append(&e->terms, terms, p.count, sizeof *terms);
    else
        buffer_extend(&e->terms, (size_t)p.count * sizeof *terms);
    append(&e->propagators, &p, 1, sizeof p);
}

/* False if there are too many sets, or no room for the choice. */
static bool add_choice(engine *e, const fact *f, const cell_id *cells, const digit_mask *sets,
                       int set_count)
{
    if (set_count > MOST_SETS || e->variable_count == MOST_VARIABLES)
        return false;
    propagator p = {.prune = nonet_prune_choice,
                    .choice = e->variable_count++,
                    .first_set = (int)COUNT(&e->sets, digit_mask),
                    .set_count = set_count};
    e->domains[p.choice] = mask_up_to(set_count);
    append(&e->sets, sets, set_count, sizeof *sets);
    add_propagator(e, f, p, cells, NULL);
    return true;
}

static digit_mask digits_open(const engine *e, const cell_id *cells, int count)
{
    digit_mask digits = 0;

    for (int i = 0; i < count; i++)
        digits |= e->domains[cells[i]];
    return digits;
}

/* A sum of cells that all differ is a cage, whatever stated it. */
static void add_sum(engine *e, const fact *f)
{
    propagator p = {.prune = nonet_prune_linear_sum,
                    .choice = NO_VARIABLE,
                    .total = f->value,
                    .budgets = {f->value, -f->value}};
    cell_id cells[MOST_CELLS];
    term terms[MOST_CELLS];
    digit_mask sets[MOST_SETS];

    for (int i = 0; i < f->count; i++) {
        int weight = fact_weights(&e->facts, f)[i];
        terms[i] = (term){weight, fact_cells(&e->facts, f)[i], false};
        p.budgets[0] -= weight * (weight > 0 ? 1 : e->size);
        p.budgets[1] += weight * (weight > 0 ? e->size : 1);
    }
    nonet_group_terms(e, terms, f->count);
    for (int i = 0; i < f->count; i++)
        cells[i] = terms[i].cell;
    if (f->count > 1 && is_one_group(terms, f->count) && abs(terms[0].weight) == 1) {
        int set_count = nonet_list_sets(digits_open(e, cells, f->count), f->count,
                                        f->value * terms[0].weight, sets, MOST_SETS);
        if (add_choice(e, f, cells, sets, set_count))
            return;
    }
    add_propagator(e, f, p, cells, terms);
}

static bool prune_by_rule(engine *e, const propagator *p)
{
    digit_mask kept[MOST_CELLS];
    bool holds = nonet_prune_fact(&e->facts, fact_at(&e->facts, p->fact), e->domains, kept);

    for (int i = 0; i < p->count && holds; i++)
        holds = narrow(e, members_of(e, p)[i], kept[i]);
    return holds;
}

static void add_fact(engine *e, const fact *f)
{
    const cell_id *cells = fact_cells(&e->facts, f);
    digit_mask sets[MOST_SETS];

    switch (f->kind) {
    case FACT_DISTINCT:
        break;
    case FACT_DIGITS:
        e->domains[cells[0]] &= (digit_mask)f->value;
        break;
    case FACT_PAIR:
        add_links(e, f);
        break;
    case FACT_CAGE:
    case FACT_SUM:
        add_sum(e, f);
        break;
    case FACT_RUN:
        if (add_choice(e, f, cells, sets, nonet_list_runs(e->all_digits, f->count, sets)))
            break;
        /* fall through */
    case FACT_OWN:
        add_propagator(e, f, (propagator){.prune = prune_by_rule, .choice = NO_VARIABLE}, cells,
                       NULL);
        break;
    }
}

/* Takes the clues out of their houses' other cells, without the cost of events. False if two clash.
 */
static bool apply_clues(engine *e, const nonet_puzzle *p)
{
    for (int cell = 0; cell < e->cell_count; cell++)
        e->domains[cell] = starting_mask(p, cell);
    for (int house = 0; house < e->house_count; house++) {
        const cell_id *cells = e->house_cells[house];
        digit_mask given = 0, twice = 0;
        for (int i = 0; i < e->size; i++) {
            digit_mask clue = 1u << p->clues[cells[i]] >> 1;
            twice |= given & clue;
            given |= clue;
        }
        if (twice)
            return false;
        for (int i = 0; i < e->size; i++)
            e->domains[cells[i]] &= ~given | 1u << p->clues[cells[i]] >> 1;
    }
    return true;
}

/* Empties a buffer and makes `size` bytes of room. */
static void *renew(buffer *b, size_t size)
{
    buffer_clear(b);
    return buffer_extend(b, size);
}

/* Every propagator starts due. */
static bool wire_propagators(engine *e)
{
    int count = propagator_count(e), words = e->wake_words = (count + 63) / 64;
    uint64_t *wakes = renew(&e->wakes, (size_t)((e->variable_count + 1) * words) * sizeof *wakes);

    if (!wakes)
        return false;
    memset(wakes, 0, e->wakes.size);
    e->due = wakes + e->variable_count * words;
    for (int i = 0; i < count; i++) {
        const propagator *p = propagator_at(e, i);
        uint64_t bit = (uint64_t)1 << (i & 63);
        for (int j = 0; j < p->count; j++)
            wakes[members_of(e, p)[j] * words + i / 64] |= bit;
        if (p->choice != NO_VARIABLE)
            wakes[p->choice * words + i / 64] |= bit;
        e->due[i / 64] |= bit;
    }
    return true;
}

/* Each event but a variable's first takes a value away for good, which bounds their number. */
static bool make_room_for_events(engine *e)
{
    int count = e->cell_count * e->size + (e->variable_count - e->cell_count) * MOST_SETS;

    e->events = renew(&e->event_room, (size_t)(count + 1) * sizeof(event));
    return e->events;
}

/* Cells with something to tell get an event that removes nothing. False means no solution. */
static bool set_position(engine *e)
{
    int place_count = e->house_count * e->size;

    e->places = e->domains + e->variable_count;
    e->position_size = (size_t)e->variable_count + (size_t)place_count + (size_t)e->house_count;
    e->unplaced = e->places + place_count;
    memset(e->places, 0, (size_t)place_count * sizeof *e->places);
    for (int variable = 0; variable < e->variable_count; variable++)
        if (!e->domains[variable])
            return false;
    for (int cell = 0; cell < e->cell_count; cell++) {
        const cell_houses *houses = &e->houses_of[cell];
        for (digit_mask left = e->domains[cell]; left; left &= left - 1)
            for (int i = 0; i < houses->count; i++)
                e->places[houses->in[i].row + first_of(left)] |= houses->in[i].place;
        if (!mask_has_several(e->domains[cell]) || e->first_link[cell] >= 0)
            e->events[e->event_count++] = (event){cell, NO_PROPAGATOR, 0, e->domains[cell]};
    }
    for (int house = 0; house < e->house_count; house++)
        e->unplaced[house] = e->shrunk[house] = e->all_digits;
    return nonet_find_lone_places(e);
}

static void clear(engine *e, const nonet_puzzle *p)
{
    e->size = p->size;
    e->variable_count = e->cell_count = p->cell_count;
    e->set_words = words_for(p->cell_count);
    e->all_digits = mask_up_to(p->size);
    e->house_count = 0;
    e->event_count = e->followed = e->path_size = e->level = 0;
    e->running = NO_PROPAGATOR;
    e->has_peers = false;
    for (int cell = 0; cell < e->cell_count; cell++) {
        e->houses_of[cell].all = (house_set){{0, 0}};
        e->houses_of[cell].count = 0;
        e->first_link[cell] = -1;
        e->failures[cell] = 1;
    }
    buffer_clear(&e->links);
    buffer_clear(&e->propagators);
    buffer_clear(&e->members);
    buffer_clear(&e->terms);
    buffer_clear(&e->sets);
}

int nonet_engine_build(engine *e, const nonet_puzzle *p, bool thorough)
{
    clear(e, p);
    if (nonet_list_facts(&e->facts, p) == NONET_OK && is_square(&p->board))
        nonet_derive_houses(&e->facts);
    if (facts_failed(&e->facts))
        return NONET_ERROR_MEMORY;
    if (!add_houses_and_peers(e) || !apply_clues(e, p))
        return 0;
    e->is_thorough = thorough || e->facts.formulas.size; /* which cost too much to unroll twice */
    if (e->is_thorough && is_ordinary(&p->board))
        nonet_derive_extremes(e);
    nonet_derive_sums(e, e->is_thorough);
    if (facts_failed(&e->facts))
        return NONET_ERROR_MEMORY;
    for (int i = e->facts.house_count; i < fact_count(&e->facts); i++)
        add_fact(e, fact_at(&e->facts, i));
    if (e->links.failed || e->propagators.failed || e->members.failed || e->terms.failed ||
        e->sets.failed || !wire_propagators(e) || !make_room_for_events(e))
        return NONET_ERROR_MEMORY;
    return set_position(e);
}

void nonet_engine_free(engine *e)
{
    if (!e)
        return;
    buffer *buffers[] = {&e->links, &e->propagators, &e->members, &e->terms,
                         &e->sets,  &e->wakes,       &e->saved,   &e->event_room};
    for (size_t i = 0; i < sizeof buffers / sizeof(buffer *); i++)
        free(buffers[i]->bytes);
    nonet_facts_release(&e->facts);
    free(e);
}

#include "coach/human/techniques/trial.h"

/* Sums of innies and outies with more empty cells, and digits with more places, seldom tell. */
enum { MOST_DERIVED_CELLS = 6, MOST_LOCKED_PLACES = 5 };

static void watch_conditions(trial *t)
{
    const layout *l = t->f->l;

    for (int i = 0; i < (t->is_rich ? l->condition_count : l->stated_count); i++)
        if (i < l->stated_count || open_cells_under(t->f, &l->conditions[i]) <= MOST_DERIVED_CELLS)
            FOR_EACH_LISTED (cell, l->conditions[i].cells)
                t->watchers[*cell * t->words + i / 64] |= UINT64_C(1) << i % 64;
}

bool nonet_trial_begin(trial *t, finder *f, bool is_rich)
{
    const layout *l = f->l;
    size_t cells = (size_t)l->cell_count, houses = (size_t)l->house_count, size = (size_t)l->size;
    size_t words = (size_t)((is_rich ? l->condition_count : l->stated_count) + 63) / 64;

    *t = (trial){f,
                 is_rich,
                 &f->scratch[SCRATCH_EVENTS],
                 &f->scratch[SCRATCH_EVENT_PREMISES],
                 .filled = f->p->filled,
                 .words = (int)words};
    buffer_clear(t->events);
    buffer_clear(t->premises);
    t->watchers = nonet_finder_scratch(f, SCRATCH_WATCHERS, (cells + 3) * words * sizeof(uint64_t));
    t->places = nonet_finder_scratch(f, SCRATCH_TRIAL_PLACES,
                                     houses * (sizeof *t->places + sizeof(uint32_t)));
    t->taken_by = nonet_finder_scratch(
        f, SCRATCH_CHANGES, cells * (sizeof *t->taken_by + (size + 1) * sizeof *t->changes));
    t->singles =
        nonet_finder_scratch(f, SCRATCH_SINGLES, (cells + houses * size) * sizeof *t->singles);
    if (f->error)
        return false;
    t->to_narrow = t->watchers + cells * words;
    t->to_point = t->to_narrow + words;
    t->in_hand = t->to_point + words;
    t->stirred_digits = (uint32_t *)(t->places + houses);
    t->changes = (cell_digits *)(t->taken_by + cells);
    memcpy(t->marks, f->p->marks, cells * sizeof *t->marks);
    memcpy(t->places, f->places, houses * sizeof *t->places);
    watch_conditions(t);
    return true;
}

void nonet_trial_undo(trial *t, bookmark to)
{
    const layout *l = t->f->l;

    while (t->change_count > to.changes) {
        cell_digits change = t->changes[--t->change_count];
        const cell_id *seat = l->seats[change.cell];
        if (!change.digits)
            t->filled.words[change.cell / 64] ^= UINT64_C(1) << change.cell % 64;
        t->marks[change.cell] |= change.digits;
        FOR_EACH_LISTED (house, l->house_lists[change.cell]) {
            FOR_EACH_BIT (digit, change.digits)
                t->places[*house][digit] |= bit(*seat);
            seat++;
        }
    }
}

static void meet_clash(trial *t, event e)
{
    if (!t->has_clash)
        t->clash = e;
    t->has_clash = true;
}

static void stir(trial *t, int cell)
{
    include(&t->stirred_cells, cell);
    for (int i = 0; i < t->words; i++)
        t->to_narrow[i] |= t->watchers[cell * t->words + i];
}

static void leave_house(trial *t, int house, int seat, int digit)
{
    uint32_t places = t->places[house][digit] &= ~bit(seat);

    if (mask_has_several(places)) {
        t->stirred_digits[house] |= bit(digit);
    } else if (!places) {
        meet_clash(t, (event){NO_PLACE, NONE, bit(digit), .via = house});
    } else {
        int cell = unit_at(t->f, house)->cells[first_of(places)];
        if (!has(&t->filled, cell))
            t->singles[t->single_count++] = (event){ONLY_PLACE, cell, bit(digit), .via = house};
    }
}

/* The latest event takes candidates that the cell has. */
static void take(trial *t, int cell, uint32_t digits)
{
    const layout *l = t->f->l;
    uint32_t left = t->marks[cell] &= ~digits;

    t->changes[t->change_count++] = (cell_digits){cell, digits};
    stir(t, cell);
    if (!left)
        meet_clash(t, (event){NO_CANDIDATE, cell, l->all, .via = NONE});
    else if (is_lone(left) && !has(&t->filled, cell))
        t->singles[t->single_count++] = (event){ONLY_CANDIDATE, cell, left, .via = NONE};
    FOR_EACH_BIT (digit, digits) {
        const cell_id *seat = l->seats[cell];
        t->taken_by[cell][digit] = event_count(t) - 1;
        FOR_EACH_LISTED (house, l->house_lists[cell])
            leave_house(t, *house, *seat++, digit);
        t->f->work++;
    }
}

static void record(trial *t, event e)
{
    e.depth = t->depth;
    buffer_add_item(t->events, &e, sizeof e);
}

static void fill(trial *t, event e)
{
    if (t->has_clash || has(&t->filled, e.cell))
        return;
    record(t, e);
    include(&t->filled, e.cell);
    t->changes[t->change_count++] = (cell_digits){e.cell, 0};
    stir(t, e.cell);
    if (t->marks[e.cell] != e.digits)
        take(t, e.cell, t->marks[e.cell] & ~e.digits);
    FOR_EACH_LISTED (peer, t->f->l->peer_lists[e.cell])
        if (t->marks[*peer] & e.digits)
            take(t, *peer, e.digits);
}

static void strike(trial *t, event e, uint32_t digits)
{
    if (t->has_clash || !(digits &= t->marks[e.cell]))
        return;
    record(t, e);
    take(t, e.cell, digits);
}

/* ---- Conditions ---- */

bool nonet_trial_prune(const trial *t, int index, uint32_t *marks)
{
    const condition *c = &t->f->l->conditions[index];
    int choices = 0;

    FOR_EACH_LISTED (cell, c->cells) {
        if (!marks[*cell])
            return false;
        choices += mask_has_several(marks[*cell]);
    }
    t->f->work += 2 + 6 * choices;
    return nonet_condition_prune(t->f->l, c, marks, choices <= MOST_TRIED_CELLS);
}

static void narrow(trial *t, int index)
{
    listed cells = t->f->l->conditions[index].cells;
    uint32_t marks[MOST_CELLS];

    t->to_point[index / 64] |= (uint64_t)(index < t->f->l->stated_count) << index % 64;
    FOR_EACH_LISTED (cell, cells)
        marks[*cell] = t->marks[*cell];
    if (!nonet_trial_prune(t, index, marks)) {
        meet_clash(t, (event){BROKEN, NONE, t->f->l->all, .via = index});
        return;
    }
    FOR_EACH_LISTED (cell, cells)
        if (is_lone(marks[*cell]) && marks[*cell] != t->marks[*cell])
            fill(t, (event){ONLY_FIT, *cell, marks[*cell], .via = index});
    FOR_EACH_LISTED (cell, cells)
        strike(t, (event){NARROWED, *cell, ~marks[*cell], .via = index}, ~marks[*cell]);
}

static bool sees_each(const trial *t, int cell, const cell_id *others, int count)
{
    while (count > 0 && sees(t->f, cell, others[count - 1]))
        count--;
    return count == 0;
}

static bool needs_digit(const trial *t, int index, uint32_t digit)
{
    uint32_t marks[MOST_CELLS];

    FOR_EACH_LISTED (cell, t->f->l->conditions[index].cells)
        marks[*cell] = t->marks[*cell] & ~digit;
    return !nonet_trial_prune(t, index, marks);
}

/* Takes the event's digit from the cells that see all its holders, if one of those must have it. */
static void point(trial *t, event e, const cell_id *holding, int count)
{
    bool is_needed = e.kind == LOCKED;

    t->f->work += 2;
    FOR_EACH_LISTED (peer, t->f->l->peer_lists[*holding]) {
        if (!(t->marks[*peer] & e.digits) || !sees_each(t, *peer, holding, count))
            continue;
        if (!is_needed && !(is_needed = needs_digit(t, e.via, e.digits)))
            return;
        e.cell = *peer;
        strike(t, e, e.digits);
    }
}

static void point_from_condition(trial *t, int index)
{
    listed cells = t->f->l->conditions[index].cells;
    uint32_t once = 0, twice = 0;

    FOR_EACH_LISTED (cell, cells) {
        twice |= once & t->marks[*cell];
        once |= t->marks[*cell];
    }
    FOR_EACH_BIT (digit, twice) {
        cell_id holding[MOST_CELLS];
        int count = 0;
        FOR_EACH_LISTED (cell, cells)
            if (t->marks[*cell] & bit(digit))
                holding[count++] = *cell;
        if (count)
            point(t, (event){POINTED, NONE, bit(digit), .via = index}, holding, count);
    }
}

/* Visits the conditions that are due now. Those that this stirs wait for the next round. */
static void visit_conditions(trial *t, uint64_t *due, void (*visit)(trial *, int))
{
    for (int i = 0; i < t->words; i++)
        t->in_hand[i] = due[i], due[i] = 0;
    for (int i = 0; i < t->words; i++)
        for (uint64_t bits = t->in_hand[i]; bits && !t->has_clash; bits &= bits - 1)
            visit(t, 64 * i + __builtin_ctzll(bits));
}

/* ---- Locked candidates and pairs ---- */

static void lock(trial *t, int house, int digit)
{
    uint32_t places = t->places[house][digit];
    cell_id holding[LARGEST_SIZE];
    int count = 0;

    if (!mask_has_several(places) || mask_size(places) > MOST_LOCKED_PLACES)
        return;
    FOR_EACH_BIT (seat, places)
        holding[count++] = unit_at(t->f, house)->cells[seat];
    point(t, (event){LOCKED, NONE, bit(digit), .via = house}, holding, count);
    for (int twin = 0; count == 2 && twin < t->f->l->size; twin++)
        for (int i = 0; i < 2 && twin != digit && t->places[house][twin] == places; i++) {
            uint32_t pair = bit(digit) | bit(twin);
            strike(t, (event){HIDDEN_PAIR, holding[i], pair, house, .other = holding[!i]}, ~pair);
        }
}

static void pair_up(trial *t, int cell)
{
    listed peers = t->f->l->peer_lists[cell];
    uint32_t pair = t->marks[cell];

    if (!is_lone(pair & (pair - 1)))
        return;
    FOR_EACH_LISTED (twin, peers)
        if (t->marks[*twin] == pair)
            FOR_EACH_LISTED (peer, peers)
                if (sees(t->f, *twin, *peer))
                    strike(t, (event){NAKED_PAIR, *peer, pair, cell, .other = *twin}, pair);
}

static void use_patterns(trial *t)
{
    cellset stirred = t->stirred_cells;

    t->stirred_cells = NO_CELLS;
    for (int house = 0; house < t->f->l->house_count; house++) {
        uint32_t digits = t->stirred_digits[house];
        t->stirred_digits[house] = 0;
        FOR_EACH_BIT (digit, digits)
            lock(t, house, digit);
    }
    FOR_EACH_CELL (cell, stirred)
        pair_up(t, cell);
    visit_conditions(t, t->to_point, point_from_condition);
}

/* In rounds, and the plainest reasons first, so that what is found first has a short proof. */
static bool follow(trial *t)
{
    for (int before = NONE, next = 0; before != t->change_count && !t->has_clash;) {
        while (next < t->single_count)
            fill(t, t->singles[next++]);
        before = t->change_count;
        visit_conditions(t, t->to_narrow, narrow);
        if (t->is_rich && before == t->change_count && !t->has_clash)
            use_patterns(t);
    }
    if (t->has_clash)
        record(t, t->clash);
    return t->has_clash && !t->events->failed;
}

static void clear_agenda(trial *t)
{
    t->single_count = 0;
    t->has_clash = false;
    t->stirred_cells = NO_CELLS;
    memset(t->stirred_digits, 0, (size_t)t->f->l->house_count * sizeof *t->stirred_digits);
    memset(t->to_narrow, 0, 2 * (size_t)t->words * sizeof *t->to_narrow);
}

bool nonet_trial_suppose(trial *t, int cell, int digit)
{
    clear_agenda(t);
    fill(t, (event){SUPPOSED, cell, bit(digit), .via = NONE});
    return follow(t);
}

bool nonet_trial_refute(trial *t, int cell, int digit, int supposition)
{
    clear_agenda(t);
    strike(t, (event){REFUTED, cell, bit(digit), .via = supposition}, bit(digit));
    return follow(t);
}

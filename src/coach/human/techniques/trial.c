#include "coach/human/techniques/trial.h"

bool nonet_trial_begin(trial *t, finder *f)
{
    size_t size = (size_t)f->l->cell_count * sizeof *t->taken_by;

    *t = (trial){
        f,       &f->spare[SPARE_A], &f->spare[SPARE_B], nonet_finder_room(f, SPARE_C, size), 0,
        NO_CELLS};
    buffer_clear(t->events);
    buffer_clear(t->grounds);
    return t->taken_by && memset(t->taken_by, 0xff, size); /* all NONE */
}

static void add_grounds(trial *t, int cell, uint32_t digits)
{
    FOR_EACH_BIT (digit, digits)
        append(t->grounds, &(ground){cell, digit, t->taken_by[cell][digit]}, sizeof(ground));
}

/* The position is the one before the event. */
static void record(trial *t, const position *p, event e)
{
    const layout *l = t->f->l;

    e.depth = t->depth;
    e.first_ground = (int)COUNT(t->grounds, ground);
    if (e.kind == ONLY_CANDIDATE || e.kind == NO_CANDIDATE)
        add_grounds(t, e.cell, l->all & ~p->marks[e.cell]);
    for (int i = 0; (e.kind == ONLY_PLACE || e.kind == NO_PLACE) && i < l->size; i++)
        add_grounds(t, l->units[e.via].cells[i],
                    bit(e.digit) & ~p->marks[l->units[e.via].cells[i]]);
    if (e.kind == NARROWED || e.kind == BROKEN)
        FOR_EACH_CELL (cell, l->conditions[e.via].set)
            add_grounds(t, cell, l->all & ~p->marks[cell]);
    e.ground_count = (int)COUNT(t->grounds, ground) - e.first_ground;
    append(t->events, &e, sizeof e);
}

static void take(trial *t, position *p, int cell, uint32_t digits)
{
    FOR_EACH_BIT (digit, p->marks[cell] & digits) {
        t->taken_by[cell][digit] = event_count(t) - 1;
        include(&t->changed, cell);
    }
    p->marks[cell] &= ~digits;
}

static void fill(trial *t, position *p, event e)
{
    if (has(&p->filled, e.cell) || !(p->marks[e.cell] & bit(e.digit)))
        return;
    record(t, p, e);
    include(&p->filled, e.cell);
    p->open_count--;
    take(t, p, e.cell, ~bit(e.digit));
    FOR_EACH_LISTED (peer, t->f->l->peer_lists[e.cell])
        if (p->marks[*peer] & bit(e.digit))
            take(t, p, *peer, bit(e.digit));
}

enum { MOST_AT_ONCE = 48 };

typedef struct {
    struct {
        int cell, digit, house;
    } singles[MOST_AT_ONCE];
    int count;
} harvest;

static void gather(harvest *h, int cell, int digit, int house)
{
    if (h->count == MOST_AT_ONCE)
        return;
    h->singles[h->count].cell = cell;
    h->singles[h->count].digit = digit;
    h->singles[h->count++].house = house;
}

/* Lists the singles, or records a contradiction and returns true. */
static bool survey(trial *t, const position *p, harvest *h)
{
    const layout *l = t->f->l;

    for (int cell = 0; cell < l->cell_count; cell++) {
        if (!p->marks[cell])
            return record(t, p, (event){NO_CANDIDATE, cell, .via = NONE}), true;
        if (is_lone(p->marks[cell]) && !has(&p->filled, cell))
            gather(h, cell, first_of(p->marks[cell]), NONE);
    }
    for (int house = 0; house < l->house_count; house++) {
        const cell_id *cells = l->units[house].cells;
        uint32_t once = 0, twice = 0, settled = 0;
        for (int i = 0; i < l->size; i++) {
            uint32_t marks = p->marks[cells[i]];
            twice |= once & marks;
            once |= marks;
            settled |= marks & (marks - 1) ? 0 : marks;
        }
        if (once != l->all)
            return record(t, p, (event){NO_PLACE, NONE, first_of(~once), .via = house}), true;
        for (int i = 0; once & ~twice & ~settled && i < l->size; i++)
            if (p->marks[cells[i]] & ~twice & ~settled)
                gather(h, cells[i], first_of(p->marks[cells[i]] & ~twice & ~settled), house);
    }
    return false;
}

/* Applies the conditions whose cells have changed. True on a contradiction. */
static bool narrow(trial *t, position *p)
{
    const layout *l = t->f->l;
    cellset changed = t->changed;

    t->changed = NO_CELLS;
    for (int i = 0; i < l->stated_count; i++) {
        const condition *c = &l->conditions[i];
        uint32_t marks[MOST_CELLS], lost = 0;
        if (!meet(c->set, changed))
            continue;
        FOR_EACH_CELL (cell, c->set)
            marks[cell] = p->marks[cell];
        if (!nonet_condition_prune(l, c, marks))
            return record(t, p, (event){BROKEN, NONE, .via = i}), true;
        FOR_EACH_CELL (cell, c->set)
            lost |= marks[cell] ^ p->marks[cell];
        if (!lost)
            continue;
        record(t, p, (event){NARROWED, NONE, .via = i});
        FOR_EACH_CELL (cell, c->set)
            take(t, p, cell, ~marks[cell]);
    }
    return false;
}

/* In rounds, so that what is found first has a short proof. */
static bool follow(trial *t, position *p)
{
    for (int before = NONE; before != event_count(t);) {
        harvest h;
        h.count = 0;
        before = event_count(t);
        if (survey(t, p, &h) || (!h.count && t->f->l->stated_count && narrow(t, p)))
            return !t->events->failed && !t->grounds->failed;
        for (int i = 0; i < h.count; i++)
            fill(t, p,
                 (event){h.singles[i].house == NONE ? ONLY_CANDIDATE : ONLY_PLACE,
                         h.singles[i].cell, h.singles[i].digit, .via = h.singles[i].house});
    }
    return false;
}

bool nonet_trial_suppose(trial *t, position *p, int cell, int digit)
{
    t->changed = just(cell);
    fill(t, p, (event){SUPPOSED, cell, digit, .via = NONE});
    return follow(t, p);
}

bool nonet_trial_refute(trial *t, position *p, int cell, int digit, bookmark supposed)
{
    record(t, p, (event){REFUTED, cell, digit, .via = (int)(supposed.events / sizeof(event))});
    t->changed = NO_CELLS;
    take(t, p, cell, bit(digit));
    return follow(t, p);
}

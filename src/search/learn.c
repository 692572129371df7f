/* Learning from a conflict. `needed` holds, for each variable, the values whose loss the conflict
 * depends on. Losses of the latest level are replaced by their reasons until one variable is left.
 */
#include <assert.h>

#include "search/engine.h"

enum { UNKNOWN, IMPLIED, NOT_IMPLIED };

typedef struct {
    const digit_mask *start, *level_start; /* the domains at level 0, and before the latest guess */
    int listed;                            /* variables in `learnt` */
    int recent;                            /* of those, how many need a loss of the latest level */
    uint64_t levels;                       /* a bit for each level in the clause, modulo 64 */
    bool is_listed[MOST_VARIABLES];
} analysis;

typedef struct {
    int count;
    digit_mask ruled_out;
} explanation;

static explanation explain_propagator(const engine *e, const event *at, int time, digit_mask values,
                                      literal *lost)
{
    const propagator *p = ITEMS(&e->propagators, propagator) + at->why.index;
    const cell_id *cells = members_of(e, p);
    digit_mask masks[MOST_CELLS + 1], losses[MOST_CELLS + 1];
    int kept = 0;

    for (int i = 0; i < p->count; i++) {
        masks[i] = domain_before(e, cells[i], time);
        losses[i] = 0;
    }
    masks[p->count] = p->choice == NO_VARIABLE ? 0 : domain_before(e, p->choice, time);
    losses[p->count] = 0;
    digit_mask ruled_out = p->kind->explain(e, p, at, values, masks, losses);
    for (int i = 0; i <= p->count; i++) {
        lost[kept] = (literal){i < p->count ? cells[i] : p->choice, losses[i]};
        kept += losses[i] != 0;
    }
    return (explanation){kept, ruled_out};
}

/* What was lost before any guess needs no explaining. */
static inline const digit_mask *first_places(const engine *e)
{
    return domains_at(e, 0) + (e->places - e->domains);
}

/* Lists earlier losses that leave the event's variable none of `values`. */
static inline explanation explain(const engine *e, const event *at, int time, digit_mask values,
                                  literal *lost)
{
    const reason *why = &at->why;
    explanation found = {0, values};

    switch ((reason_kind)why->kind) {
    case BY_PEER:
        lost[found.count++] = (literal){why->index, ~why->detail};
        break;
    case BY_HOUSE:
        for (digit_mask left = why->detail & first_places(e)[why->index * e->size + why->digit];
             left; left &= left - 1)
            lost[found.count++] =
                (literal){e->house_cells[why->index][lowest_bit(left)], 1u << why->digit};
        found.ruled_out = values >> why->digit & 1 ? values : ~(1u << why->digit);
        break;
    case BY_LINK: {
        const link_to *link = ITEMS(&e->links, link_to) + why->index;
        digit_mask partners = fitting_digits(link->reverse, values);
        lost[found.count++] = (literal){(int)why->detail, partners};
        found.ruled_out = ~fitting_digits(link->fits, e->all_digits & ~partners);
        break;
    }
    case BY_CLAUSE: {
        const clause *c = clause_at(e, why->index);
        for (int i = 0; i < c->size; i++)
            if (c->literals[i].variable == at->variable)
                found.ruled_out = ~c->literals[i].values;
            else
                lost[found.count++] = c->literals[i];
        break;
    }
    case BY_PROPAGATOR:
        return explain_propagator(e, at, time, values, lost);
    case BY_GUESS:
        assert(false);
    }
    return found;
}

static inline void need(engine *e, analysis *a, literal l)
{
    int variable = l.variable;
    digit_mask values = l.values & a->start[variable], recent = a->level_start[variable];

    /* Without a branch, since none of these tests can be predicted. */
    assert(!(values & e->domains[variable]));
    a->recent += !(e->needed[variable] & recent) & ((values & recent) != 0);
    e->needed[variable] |= values;
    e->learnt[a->listed].variable = variable;
    a->listed += !a->is_listed[variable] & (values != 0);
    a->is_listed[variable] |= values != 0;
}

/* Needs the event's reasons in place of its own loss of `values`, and returns what they rule out.
 */
static inline digit_mask need_reasons(engine *e, analysis *a, const event *at, int time,
                                      digit_mask values)
{
    explanation found = explain(e, at, time, values, e->reasons);

    if (at->why.kind == BY_CLAUSE)
        clause_at(e, at->why.index)->idle = 0;
    if (time < e->trail_size) {
        e->needed[at->variable] &= ~found.ruled_out;
        a->recent -= !(e->needed[at->variable] & a->level_start[at->variable]);
    }
    for (int i = 0; i < found.count; i++)
        need(e, a, e->reasons[i]);
    return found.ruled_out;
}

/* Whether the event follows from losses that are needed anyway. Those are all earlier than it, so
 * no two can excuse each other. */
static bool is_implied(engine *e, const analysis *a, int time, int depth)
{
    const event *at = &e->trail[time];
    uint8_t *verdict = &e->verdicts.bytes[time];
    literal *lost = e->reasons + depth * MOST_VARIABLES;

    if (*verdict != UNKNOWN)
        return *verdict == IMPLIED;
    if (at->level <= e->floor || at->why.kind == BY_GUESS || depth > DEEPEST_PROOF ||
        !(a->levels >> (at->level & 63) & 1))
        return false;
    *verdict = NOT_IMPLIED;
    for (int i = explain(e, at, time, at->removed, lost).count; i-- > 0;) {
        int variable = lost[i].variable;
        digit_mask left = lost[i].values & a->start[variable] & ~e->needed[variable];
        for (int earlier = e->latest[variable]; left; earlier = e->trail[earlier].previous)
            if (left & e->trail[earlier].removed) {
                if (!is_implied(e, a, earlier, depth + 1))
                    return false;
                left &= ~e->trail[earlier].removed;
            }
    }
    *verdict = IMPLIED;
    return true;
}

/* The level at which a literal failed. */
static int level_of(const engine *e, literal l)
{
    int time = e->latest[l.variable];

    while (!(e->trail[time].removed & l.values))
        time = e->trail[time].previous;
    return e->trail[time].level;
}

static void drop_implied(engine *e, analysis *a)
{
    a->levels = 0;
    for (int i = 0; i < a->listed; i++)
        if (e->learnt[i].values)
            a->levels |= (uint64_t)1 << (level_of(e, e->learnt[i]) & 63);
    memset(e->verdicts.bytes, UNKNOWN, (size_t)e->trail_size);
    for (int i = 0; i < a->listed; i++) {
        literal *l = &e->learnt[i];
        digit_mask left = l->values & ~a->level_start[l->variable];
        for (int time = e->latest[l->variable]; left; time = e->trail[time].previous) {
            digit_mask removed = e->trail[time].removed;
            if (left & removed && is_implied(e, a, time, 0))
                l->values &= ~removed;
            left &= ~removed;
        }
    }
}

/* Variables in the clause gain the most. A growing reward makes old conflicts count for less. */
static void reward(engine *e, const analysis *a)
{
    for (int i = 0; i < a->listed; i++)
        e->activity[e->learnt[i].variable] += e->learnt[i].values ? e->bump : e->bump / 5;
    e->bump *= 1.008f;
    if (e->bump < 1e20f)
        return;
    for (int i = 0; i < e->variable_count; i++)
        e->activity[i] = e->activity[i] / e->bump + 1e-10f;
    e->bump = 1;
}

/* Puts the two literals that failed last first, goes back to the second's level, and applies it. */
static void apply_clause(engine *e, const analysis *a)
{
    uint64_t levels[MOST_VARIABLES / 64 + 1] = {0};
    int size = 0, glue = 0, top[2] = {0, 0};

    for (int i = 0; i < a->listed; i++) {
        literal l = e->learnt[i];
        if (!l.values)
            continue;
        int level = level_of(e, l);
        glue += !(levels[level >> 6] >> (level & 63) & 1);
        levels[level >> 6] |= (uint64_t)1 << (level & 63);
        for (int place = 0; place < 2 && place <= size; place++)
            if (level > top[place]) {
                literal lower = e->learnt[place];
                int lower_level = top[place];
                e->learnt[place] = l;
                top[place] = level;
                l = place < size ? lower : l;
                level = place < size ? lower_level : 0;
            }
        e->learnt[size++] = l;
    }
    e->glue_total += glue;
    e->level_total += e->level - e->floor;
    go_back(e, top[1] > e->floor ? top[1] : e->floor);
    int where = nonet_keep_clause(e, e->learnt, size, glue);
    narrow(e, e->learnt[0].variable, e->learnt[0].values,
           (reason){.kind = BY_CLAUSE, .index = where});
}

/* A propagator may find a conflict late, so that it depends on no loss of the latest level. */
static void go_to_conflict(engine *e, analysis *a)
{
    while (a->recent == 0 && e->level > e->floor) {
        go_back(e, e->level - 1);
        a->level_start = domains_at(e, e->level > 0 ? e->level - 1 : 0);
        for (int i = 0; i < a->listed; i++)
            a->recent +=
                (e->needed[e->learnt[i].variable] & a->level_start[e->learnt[i].variable]) != 0;
    }
}

bool nonet_learn(engine *e)
{
    analysis a;
    int variable = e->conflict.variable;

    if (e->level <= e->floor)
        return false;
    a.start = domains_at(e, 0);
    a.level_start = domains_at(e, e->level - 1);
    a.listed = a.recent = 0;
    memset(a.is_listed, false, (size_t)e->variable_count);
    digit_mask ruled_out = need_reasons(e, &a, &e->conflict, e->trail_size,
                                        variable == NO_VARIABLE ? 0 : e->domains[variable]);
    if (variable != NO_VARIABLE)
        need(e, &a, (literal){variable, ~ruled_out});
    go_to_conflict(e, &a);

    bool learns = e->level > e->floor;
    for (int time = e->trail_size - 1; learns && a.recent > 1; time--) {
        const event *at = &e->trail[time];
        if (e->needed[at->variable] & at->removed)
            need_reasons(e, &a, at, time, e->needed[at->variable] & at->removed);
    }
    for (int i = 0; i < a.listed; i++)
        e->learnt[i].values = e->needed[e->learnt[i].variable];
    if (learns)
        drop_implied(e, &a);
    for (int i = 0; i < a.listed; i++)
        e->needed[e->learnt[i].variable] = 0;
    if (learns) {
        reward(e, &a);
        apply_clause(e, &a);
    }
    return learns;
}

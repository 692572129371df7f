/* Working back from a contradiction to the events that it needs. An event's premises are looked for
 * only then, since most events are never needed. */
#include "coach/human/techniques/trial.h"

cellset nonet_event_scope(const trial *t, const event *e, uint32_t *digits)
{
    const layout *l = t->f->l;

    *digits = is_by_condition(e) ? l->all : e->digits;
    if (is_by_condition(e))
        return l->conditions[e->via].set;
    switch (e->kind) {
    case ONLY_CANDIDATE:
        *digits = l->all & ~e->digits;
        return just(e->cell);
    case NAKED_PAIR:
        *digits = l->all & ~e->digits;
        return pair_of(e->via, e->other);
    case NO_CANDIDATE:
        return just(e->cell);
    case ONLY_PLACE:
        return without(l->units[e->via].set, just(e->cell));
    case LOCKED:
        return without(l->units[e->via].set, l->peers[e->cell]);
    case HIDDEN_PAIR:
        return without(l->units[e->via].set, pair_of(e->cell, e->other));
    case NO_PLACE:
        return l->units[e->via].set;
    default:
        return NO_CELLS;
    }
}

static void add_premises(trial *t, int index)
{
    event *e = event_at(t, index);
    uint32_t digits;
    cellset scope = nonet_event_scope(t, e, &digits);

    e->first_premise = (int)COUNT(t->premises, premise);
    FOR_EACH_CELL (cell, scope)
        for (uint32_t gone = digits & t->f->open[cell] & ~t->marks[cell]; gone;) {
            premise g = {cell, 0, t->taken_by[cell][first_of(gone)]};
            FOR_EACH_BIT (digit, gone)
                g.digits |= t->taken_by[cell][digit] == g.event ? bit(digit) : 0;
            gone &= ~g.digits;
            if (g.event < index)
                buffer_add_item(t->premises, &g, sizeof g);
        }
    e->premise_count = (int)COUNT(t->premises, premise) - e->first_premise;
}

/* Whether the condition cannot be met on the event's premises, if what the event says is denied. */
static bool follows(const trial *t, const event *e)
{
    uint32_t marks[MOST_CELLS];

    FOR_EACH_LISTED (cell, t->f->l->conditions[e->via].cells) {
        bool loses = e->kind == POINTED ? sees(t->f, *cell, e->cell)
                                        : e->kind == ONLY_FIT && *cell == e->cell;
        marks[*cell] = t->f->p->marks[*cell] & ~(loses ? e->digits : 0);
    }
    if (e->kind == NARROWED)
        marks[e->cell] &= e->needed;
    for (int i = 0; i < e->premise_count; i++)
        marks[grounds_of(t, e)[i].cell] &= ~grounds_of(t, e)[i].digits;
    return !nonet_trial_prune(t, e->via, marks);
}

/* Of the premises that have not been tried, the one that it would be best to do without: the
 * latest, and rather one whose event nothing else needs. */
static premise *dearest(const trial *t, premise *premises, int count)
{
    premise *dearest = premises;

    for (premise *g = premises; g < premises + count; g++) {
        bool is_free = event_at(t, g->event)->needed, beats = event_at(t, dearest->event)->needed;
        if (is_free != beats ? beats : g->event > dearest->event)
            dearest = g;
    }
    return dearest;
}

static void drop_idle_premises(trial *t, event *e)
{
    for (int kept = 0; kept < e->premise_count;) {
        premise *premises = grounds_of(t, e),
                *g = dearest(t, premises + kept, e->premise_count - kept);
        premise tried = *g;
        *g = premises[--e->premise_count];
        if (follows(t, e))
            continue;
        premises[e->premise_count++] = premises[kept];
        premises[kept++] = tried;
    }
}

int nonet_trial_prove(trial *t, int supposition, bool is_thorough)
{
    int count = 0, last = event_count(t) - 1;

    for (int i = supposition; i <= last; i++)
        event_at(t, i)->needed = i == supposition || i == last;
    for (int i = last; i >= supposition; i--) {
        event *e = event_at(t, i);
        if (!e->needed)
            continue;
        count++;
        if (e->depth == t->depth) /* a deeper one was given its premises by its own contradiction */
            add_premises(t, i);
        if (e->depth == t->depth && is_thorough && is_by_condition(e))
            drop_idle_premises(t, e);
        if (e->kind == REFUTED)
            event_at(t, i - 1)->needed = event_at(t, e->via)->needed = true;
        for (int j = 0; j < e->premise_count; j++)
            if (grounds_of(t, e)[j].event >= supposition)
                event_at(t, grounds_of(t, e)[j].event)->needed |= grounds_of(t, e)[j].digits;
    }
    t->f->work += 4 * (int64_t)count;
    return count;
}

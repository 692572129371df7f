/* Facts that have no clauses. They prune as src/rules does, which gives no reasons, so the reason
 * is all that their cells have lost. */
#include "search/learning/encoding.h"

static const fact *unstated_fact(const learner *l, int index)
{
    return fact_at(&l->e->facts, ITEMS(&l->unstated, int)[index]);
}

/* Lists why the fact's cells held no more than they did before `implied` was set; or for
 * ALWAYS, why they hold no more now. */
static int explain(void *user, int index, literal implied, literal *reasons)
{
    const learner *l = user;
    const fact *f = unstated_fact(l, index);
    const int8_t *values = nonet_sat_values(l->solver);
    cell_id cells[MOST_CELLS];
    int count = 0;

    for (int i = nonet_different_cells(fact_cells(&l->e->facts, f), f->count, cells); i-- > 0;) {
        int start = count;
        for (int digit = 0; digit < l->e->size; digit++) {
            literal holds = l->holds[cells[i]].of[digit];
            if (!values[holds] || holds == NEVER ||
                (implied != ALWAYS && !nonet_sat_was_set_before(l->solver, holds, implied)))
                continue;
            if (values[holds] > 0) {
                reasons[start] = negation(holds);
                count = start + 1;
                break;
            }
            reasons[count++] = holds;
        }
    }
    return count;
}

/* False means a conflict. Sets `narrowed` if it rules anything out. */
static bool prune(learner *l, int index, bool *narrowed)
{
    const fact *f = unstated_fact(l, index);
    const cell_id *cells = fact_cells(&l->e->facts, f);
    const int8_t *values = nonet_sat_values(l->solver);
    digit_mask domains[MOST_CELLS], kept[MOST_CELLS];

    for (int i = 0; i < f->count; i++) {
        digit_mask open = 0;
        for (int digit = 0; digit < l->e->size; digit++)
            open |= (digit_mask)(values[l->holds[cells[i]].of[digit]] >= 0) << digit;
        domains[cells[i]] = open;
    }
    if (!nonet_prune_fact(&l->e->facts, f, domains, kept))
        return false;
    for (int i = 0; i < f->count; i++)
        for (digit_mask lost = domains[cells[i]] & ~kept[i]; lost; lost &= lost - 1) {
            literal holds = l->holds[cells[i]].of[first_of(lost)];
            if (values[holds] == 0) {
                nonet_sat_imply(l->solver, negation(holds), index);
                *narrowed = true;
            }
        }
    return true;
}

/* It stops at the first fact that prunes, since the clauses must follow that up. It then gets the
 * same news again. */
static int propagate(void *user, const literal *news, int count, literal *conflict)
{
    learner *l = user;
    cellset changed = {{0}};
    bool narrowed = false;

    for (int i = 0; i < count; i++)
        if (news[i] == ALWAYS)
            memset(&changed, UINT8_MAX, sizeof changed);
        else if (news[i] >> 1 < l->cell_variables)
            include(&changed, l->cell_of[news[i] >> 1]);
    for (int index = 0; index < (int)COUNT(&l->unstated, int) && !narrowed; index++) {
        const fact *f = unstated_fact(l, index);
        bool is_due = false;
        for (int i = 0; i < f->count; i++)
            is_due |= has(&changed, fact_cells(&l->e->facts, f)[i]);
        if (is_due && !prune(l, index, &narrowed))
            return explain(l, index, ALWAYS, conflict);
    }
    return NO_CONFLICT;
}

theory nonet_unstated_rules(learner *l)
{
    return (theory){propagate, explain, l};
}

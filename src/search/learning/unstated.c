/* Facts that have no clauses. They prune as src/rules does. A formula can often say which lost
 * digits are to blame; otherwise the reason is all that the cells have lost. */
#include "rules/formula/diagram.h"
#include "search/learning/encoding.h"

static const fact *unstated_fact(const learner *l, int index)
{
    return fact_at(&l->e->facts, ITEMS(&l->unstated, int)[index]);
}

/* Supposes that `implied` is false, and asks the formula why it then fails. Returns -1 if it cannot
 * say. */
static int blame_formula(const learner *l, const fact *f, literal implied, literal *reasons)
{
    const cell_id *cells = fact_cells(&l->e->facts, f);
    const int8_t *values = nonet_sat_values(l->solver);
    digit_mask domains[MOST_CELLS], blamed[MOST_CELLS];
    int supposed = implied == ALWAYS ? NO_CELL : l->cell_of[implied >> 1], count = 0;

    for (const cell_id *cell = cells; cell < cells + f->count; cell++) {
        domains[*cell] = blamed[*cell] = 0;
        for (int digit = 0; digit < l->e->size; digit++) {
            literal holds = l->holds[*cell].of[digit];
            bool is_open =
                *cell == supposed
                    ? holds == negation(implied)
                    : values[holds] >= 0 || (holds != NEVER && implied != ALWAYS &&
                                             !nonet_sat_was_set_before(l->solver, holds, implied));
            domains[*cell] |= (digit_mask)is_open << digit;
        }
    }
    if (!nonet_blame_node(fact_formula(&l->e->facts, f), domains, blamed))
        return -1;
    for (const cell_id *cell = cells; cell < cells + f->count; cell++)
        FOR_EACH_BIT (digit, *cell == supposed ? 0 : blamed[*cell] & l->e->all_digits)
            if (l->holds[*cell].of[digit] != NEVER)
                reasons[count++] = l->holds[*cell].of[digit];
    return count;
}

/* Lists why the fact's cells held no more than they did before `implied` was set; or for
 * ALWAYS, why they hold no more now. */
static int explain(void *user, int index, literal implied, literal *reasons)
{
    const learner *l = user;
    const fact *f = unstated_fact(l, index);
    const int8_t *values = nonet_sat_values(l->solver);
    cell_id cells[MOST_CELLS];
    int count = f->kind == FACT_OWN && f->value ? blame_formula(l, f, implied, reasons) : -1;

    if (count >= 0)
        return count;
    count = 0;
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

/* False means a conflict. Sets `narrowed` if it rules anything out. It fills in the `domains` that
 * it needs and that are still 0. */
static bool prune(learner *l, int index, digit_mask *domains, bool *narrowed)
{
    const fact *f = unstated_fact(l, index);
    const cell_id *cells = fact_cells(&l->e->facts, f);
    const int8_t *values = nonet_sat_values(l->solver);
    digit_mask kept[MOST_CELLS];

    for (int i = 0; i < f->count; i++) {
        if (domains[cells[i]])
            continue;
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
    digit_mask domains[MOST_CELLS];
    bool narrowed = false;

    memset(domains, 0, (size_t)l->e->cell_count * sizeof *domains);
    for (int i = 0; i < count; i++)
        if (news[i] == ALWAYS)
            memset(&changed, UINT8_MAX, sizeof changed);
        else if (news[i] >> 1 < l->cell_variables)
            include(&changed, l->cell_of[news[i] >> 1]);
    for (int index = 0; index < (int)COUNT(&l->unstated, int) && !narrowed; index++) {
        const fact *f = unstated_fact(l, index);
        bool is_due = false;
        for (int i = 0; i < f->count && !is_due; i++)
            is_due |= has(&changed, fact_cells(&l->e->facts, f)[i]);
        if (is_due && !prune(l, index, domains, &narrowed))
            return explain(l, index, ALWAYS, conflict);
    }
    return NO_CONFLICT;
}

theory nonet_unstated_rules(learner *l)
{
    return (theory){propagate, explain, l};
}

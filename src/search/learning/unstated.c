/* Rules that have no clauses. They prune as src/rules does, and are asked for a reason only when a
 * conflict needs one. */
#include "search/learning/encoding.h"

typedef struct {
    cell_id ids[MOST_CELLS];
    int count;
} cell_list;

void nonet_leave_unstated(learner *l, const fact *f, const formula_node *leaf, literal guard)
{
    unstated_rule rule = {.watched = UINT32_MAX, .fact = f, .leaf = leaf, .guard = guard};
    cell_id cells[MOST_CELLS];

    rule.cells = leaf ? set_of_cells(cells, nonet_formula_cells(alone(leaf), cells))
                      : set_of_cells(fact_cells(&l->e->facts, f), f->count);
    if (leaf && leaf->kind == NODE_CONNECTED && is_lone((digit_mask)arguments_of(leaf)[0]))
        rule.watched = (digit_mask)arguments_of(leaf)[0];
    buffer_add_item(&l->unstated, &rule, sizeof rule);
}

/* Narrows `domains`, which it may also do when it fails. */
static bool prune_rule(const learner *l, const unstated_rule *rule, digit_mask *domains)
{
    digit_mask kept[MOST_CELLS];

    if (rule->leaf)
        return nonet_prune_node(rule->leaf, NULL, 0, domains);
    if (!nonet_prune_fact(&l->e->facts, rule->fact, domains, kept))
        return false;
    for (int i = 0; i < rule->fact->count; i++)
        if (!(domains[fact_cells(&l->e->facts, rule->fact)[i]] &= kept[i]))
            return false;
    return true;
}

static bool fails(const learner *l, const unstated_rule *rule, const cell_list *cells,
                  const digit_mask *domains)
{
    digit_mask scratch[MOST_CELLS];

    for (int i = 0; i < cells->count; i++)
        scratch[cells->ids[i]] = domains[cells->ids[i]];
    return !prune_rule(l, rule, scratch);
}

/* For a rule that cannot say why it fails: each cell gets its lost digits back if the rule fails
 * even then. The others are to blame. */
static void blame_by_trial(const learner *l, const unstated_rule *rule, const cell_list *cells,
                           int supposed, digit_mask *domains, digit_mask *blamed)
{
    bool may_relax = fails(l, rule, cells, domains);

    for (const cell_id *cell = cells->ids; cell < cells->ids + cells->count; cell++) {
        digit_mask open = domains[*cell];
        if (may_relax && *cell != supposed && open != l->e->all_digits) {
            domains[*cell] = l->e->all_digits;
            domains[*cell] = fails(l, rule, cells, domains) ? l->e->all_digits : open;
        }
        blamed[*cell] = may_relax && *cell == supposed ? 0 : ~domains[*cell];
    }
}

/* The cell's digits before a literal was set; or for ALWAYS, now. */
static digit_mask digits_before(const learner *l, int cell, literal later)
{
    const bool *is_true = nonet_sat_truths(l->solver);
    digit_mask open = 0;

    for (int digit = 0; digit < l->e->size; digit++) {
        literal holds = l->holds[cell].of[digit];
        bool is_open =
            !is_true[negation(holds)] || (later != ALWAYS && holds != NEVER &&
                                          !nonet_sat_was_set_before(l->solver, holds, later));
        open |= (digit_mask)is_open << digit;
    }
    return open;
}

/* Lists why a cell, which had only the `open` digits, had none of the `blamed`. */
static int list_losses(const learner *l, int cell, digit_mask open, digit_mask blamed,
                       literal implied, literal *reasons)
{
    const literal *holds = l->holds[cell].of;
    int count = 0;

    FOR_EACH_BIT (digit, blamed & ~open & l->e->all_digits)
        if (holds[digit] != NEVER)
            reasons[count++] = holds[digit];
    literal filled = holds[first_of(open)];
    if (count < 2 || !is_lone(open) || !nonet_sat_truths(l->solver)[filled] ||
        (implied != ALWAYS && !nonet_sat_was_set_before(l->solver, filled, implied)))
        return count;
    reasons[0] = negation(filled);
    return 1;
}

/* Lists why the rule fails if `implied` is false; or for ALWAYS, why it fails now. */
static int explain(void *user, int index, literal implied, literal *reasons)
{
    const learner *l = user;
    const unstated_rule *rule = ITEMS(&l->unstated, unstated_rule) + index;
    bool is_of_cell = implied != ALWAYS && implied >> 1 < l->cell_variables;
    int supposed = is_of_cell ? l->meaning_of[implied >> 1].cell : NO_CELL, count = 0;
    digit_mask open[MOST_CELLS], domains[MOST_CELLS], blamed[MOST_CELLS];
    cell_list cells;

    cells.count = list_cells(&rule->cells, l->e->set_words, cells.ids);
    for (const cell_id *cell = cells.ids; cell < cells.ids + cells.count; cell++) {
        domains[*cell] = open[*cell] = digits_before(l, *cell, implied);
        blamed[*cell] = 0;
    }
    for (int digit = 0; is_of_cell && digit < l->e->size; digit++)
        if (l->holds[supposed].of[digit] == negation(implied))
            domains[supposed] = 1u << digit;
    if (rule->leaf && nonet_blame_node(rule->leaf, domains, blamed)) {
        if (is_of_cell)
            blamed[supposed] = 0;
    } else {
        blame_by_trial(l, rule, &cells, supposed, domains, blamed);
    }
    for (const cell_id *cell = cells.ids; cell < cells.ids + cells.count; cell++)
        count += list_losses(l, *cell, open[*cell], blamed[*cell], implied, reasons + count);
    if (rule->guard != ALWAYS && implied != negation(rule->guard))
        reasons[count++] = negation(rule->guard);
    return count;
}

/* False means a conflict. Sets `implied` if it rules anything out. It fills in the `domains` that
 * it needs and that are still 0. */
static bool follow_rule(learner *l, int index, digit_mask *domains, bool *implied)
{
    const unstated_rule *rule = ITEMS(&l->unstated, unstated_rule) + index;
    const bool *is_true = nonet_sat_truths(l->solver);
    digit_mask kept[MOST_CELLS];
    cell_list cells;

    cells.count = list_cells(&rule->cells, l->e->set_words, cells.ids);
    for (const cell_id *cell = cells.ids; cell < cells.ids + cells.count; cell++)
        kept[*cell] = domains[*cell] =
            domains[*cell] ? domains[*cell] : digits_before(l, *cell, ALWAYS);
    bool holds = prune_rule(l, rule, kept);
    if (!is_true[rule->guard]) {
        if ((*implied = !holds))
            nonet_sat_imply(l->solver, negation(rule->guard), index);
        return true;
    }
    for (const cell_id *cell = cells.ids; holds && cell < cells.ids + cells.count; cell++)
        FOR_EACH_BIT (digit, domains[*cell] & ~kept[*cell])
            if (!is_true[l->holds[*cell].of[digit]] &&
                !is_true[negation(l->holds[*cell].of[digit])]) {
                nonet_sat_imply(l->solver, negation(l->holds[*cell].of[digit]), index);
                *implied = true;
            }
    return holds;
}

static void wake_rules(learner *l, const literal *news, int count)
{
    unstated_rule *rules = ITEMS(&l->unstated, unstated_rule);
    cellset changed = {{0}};
    digit_mask digits = 0;

    for (int i = 0; i < count; i++)
        if (news[i] == ALWAYS) {
            memset(&changed, UINT8_MAX, sizeof changed);
            digits = UINT32_MAX;
        } else if (news[i] >> 1 < l->cell_variables) {
            include(&changed, l->meaning_of[news[i] >> 1].cell);
            digits |= l->meaning_of[news[i] >> 1].digits;
        }
    for (unstated_rule *rule = rules; rule < rules + COUNT(&l->unstated, unstated_rule); rule++)
        rule->is_due |=
            (rule->watched & digits && sets_meet(&rule->cells, &changed, l->e->set_words)) ||
            (count && nonet_sat_truths(l->solver)[rule->guard] &&
             !nonet_sat_was_set_before(l->solver, rule->guard, *news));
}

/* It stops at the first rule that prunes, since the clauses must follow that up. */
static int propagate(void *user, const literal *news, int count, literal *conflict)
{
    learner *l = user;
    unstated_rule *rules = ITEMS(&l->unstated, unstated_rule);
    digit_mask domains[MOST_CELLS];
    bool implied = false;

    memset(domains, 0, (size_t)l->e->cell_count * sizeof *domains);
    wake_rules(l, news, count);
    for (int index = 0; index < (int)COUNT(&l->unstated, unstated_rule) && !implied; index++) {
        bool is_due =
            rules[index].is_due && !nonet_sat_truths(l->solver)[negation(rules[index].guard)];
        rules[index].is_due = false;
        if (is_due && !follow_rule(l, index, domains, &implied))
            return explain(l, index, ALWAYS, conflict);
    }
    return NO_CONFLICT;
}

void nonet_start_solver(learner *l)
{
    nonet_sat_start(l->solver, l->unstated.size ? &(theory){propagate, explain, l} : NULL);
}

/* From formulas to facts, and back. */
#include "rules/formula/diagram.h"
#include "rules/pairs.h"

static void state_pairs(fact_list *list, const formula_node *n)
{
    pair_relation relation = {0};
    digit_mask with_itself = 0;

    for (int a = 0; a < list->puzzle->size; a++) {
        relation.fits[0][a] = (digit_mask)arguments_of(n)[a];
        with_itself |= relation.fits[0][a] & 1u << a;
        for (int b = 0; b < list->puzzle->size; b++)
            relation.fits[1][b] |= (relation.fits[0][a] >> b & 1) << a;
    }
    buffer_add_item(&list->relations, &relation, sizeof relation);
    list->last_test = NULL;
    for (const int *two = n->items; two + 1 < n->items + n->count; two++)
        if (two[0] == two[1])
            nonet_state_digits(list, two[0], with_itself);
        else
            nonet_state_fact(list, FACT_PAIR, (cell_id[]){(cell_id)two[0], (cell_id)two[1]}, NULL,
                             2, (int)COUNT(&list->relations, pair_relation) - 1);
}

static void state_node(fact_list *list, const formula_node *n)
{
    cell_id cells[MOST_CELLS];
    int start = (int)COUNT(&list->formulas, int);

    switch (n->kind) {
    case NODE_LABEL:
        break;
    case NODE_DIGITS:
        for (int i = 0; i < n->count; i++)
            nonet_state_digits(list, n->items[i], (digit_mask)arguments_of(n)[0]);
        break;
    case NODE_DISTINCT:
        nonet_state_distinct(list, cells, nonet_formula_cells(alone(n), cells));
        break;
    case NODE_PAIRS:
        state_pairs(list, n);
        break;
    case NODE_SUM:
        for (int i = 0; i < n->count; i++)
            cells[i] = (cell_id)n->items[i];
        nonet_state_sum(list, cells, arguments_of(n) + 1, n->count, arguments_of(n)[0]);
        break;
    default:
        nonet_compile_node((formula){list->puzzle, &list->formulas}, n);
        n = list->formulas.failed ? n : node_at(ITEMS(&list->formulas, int) + start);
        nonet_state_fact(list, FACT_OWN, cells, NULL, nonet_formula_cells(alone(n), cells),
                         start + 1);
    }
}

static void state_nodes(fact_list *list, node_run run)
{
    FOR_EACH_NODE (n, run)
        if (n->kind == NODE_ALL)
            state_nodes(list, children_of(n));
        else
            state_node(list, n);
}

void nonet_state_constraint(fact_list *list, const constraint *c)
{
    const rule_entry *rule = nonet_rules[c->rule];
    buffer written = {0};

    if (rule->pairs)
        nonet_state_pairs(list->puzzle, c, rule->pairs, list);
    if (rule->state) {
        rule->state(list->puzzle, c, list);
    } else if (rule->formulate) {
        nonet_formulate((formula){list->puzzle, &written}, c);
        if (!(list->formulas.failed |= written.failed))
            state_nodes(list, nodes_in(&written));
        free(written.bytes);
    }
}

static bool are_close(int first, int second, int length)
{
    return abs(first - second) < length;
}

static void put_fact(formula f, const fact_list *list, const fact *it)
{
    int cells[MOST_CELLS] = {0}, table[LARGEST_SIZE], total = it->value;

    for (int i = 0; i < it->count; i++)
        cells[i] = fact_cells(list, it)[i];
    if (it->kind == FACT_DISTINCT) {
        nonet_put_node(f, NODE_DISTINCT, cells, it->count, NULL, 0);
    } else if (it->kind == FACT_DIGITS) {
        nonet_put_digits(f, cells[0], (digit_mask)it->value);
    } else if (it->kind == FACT_PAIR) {
        memcpy(table, fact_relation(list, it)->fits[0], sizeof table);
        nonet_put_node(f, NODE_PAIRS, cells, 2, table, f.puzzle->size);
    } else if (it->kind == FACT_RUN) {
        for (int i = 0; i < it->count; i++)
            for (int j = 0; j < i; j++)
                nonet_put_pair(f, cells[j], cells[i], are_close, it->count);
    } else {
        assert(it->kind != FACT_OWN);
        for (int i = 0; i < it->count; i++)
            total -= fact_weights(list, it)[i] * digit_for(f.puzzle, 0);
        nonet_put_sum(f, cells, fact_weights(list, it), it->count, total);
    }
}

void nonet_formulate(formula f, const constraint *c)
{
    const rule_entry *rule = nonet_rules[c->rule];
    fact_list list = {.puzzle = f.puzzle};
    int cells[MOST_CELLS];

    if (rule->formulate) {
        for (int i = 0; i < c->count; i++)
            cells[i] = constraint_cells(f.puzzle, c)[i];
        rule->formulate(f, c, cells);
        return;
    }
    nonet_state_constraint(&list, c);
    f.out->failed |= facts_failed(&list);
    for (int i = 0; i < fact_count(&list) && !f.out->failed; i++)
        put_fact(f, &list, fact_at(&list, i));
    nonet_facts_release(&list);
}

/* How a rule adds its facts to the list. */
#include "rules/facts.h"

int nonet_different_cells(const cell_id *cells, int count, cell_id *different)
{
    uint32_t met[MOST_CELLS / 32 + 1] = {0};
    int found = 0;

    for (int i = 0; i < count; i++)
        if (!(met[cells[i] / 32] >> cells[i] % 32 & 1)) {
            met[cells[i] / 32] |= 1u << cells[i] % 32;
            different[found++] = cells[i];
        }
    return found;
}

void nonet_state_fact(fact_list *list, fact_kind kind, const cell_id *cells, const int *weights,
                      int count, int value)
{
    int first = (int)COUNT(&list->cells, cell_id);
    fact *f = buffer_extend(&list->facts, sizeof *f);
    cell_id *its_cells = buffer_extend(&list->cells, (size_t)count * sizeof *its_cells);
    int *its_weights = buffer_extend(&list->weights, (size_t)count * sizeof *its_weights);

    if (!f || !its_cells || !its_weights)
        return;
    *f = (fact){kind, list->stating, count, first, value};
    for (int i = 0; i < count; i++) {
        its_cells[i] = cells[i];
        its_weights[i] = weights ? weights[i] : 1;
    }
}

void nonet_state_distinct(fact_list *list, const cell_id *cells, int count)
{
    if (count > 1)
        nonet_state_fact(list, FACT_DISTINCT, cells, NULL, count, 0);
}

void nonet_state_digits(fact_list *list, int cell, digit_mask digits)
{
    nonet_state_fact(list, FACT_DIGITS, &(cell_id){(cell_id)cell}, NULL, 1,
                     (int)(digits & mask_up_to(list->puzzle->size)));
}

static void add_relation(fact_list *list, pair_test *fits, int value)
{
    pair_relation *relation = buffer_extend(&list->relations, sizeof *relation);

    if (!relation)
        return;
    memset(relation, 0, sizeof *relation);
    for (int first = 1; first <= list->puzzle->size; first++)
        for (int second = 1; second <= list->puzzle->size; second++)
            if (fits(value_of(list->puzzle, first), value_of(list->puzzle, second), value)) {
                relation->fits[0][first - 1] |= mask_of(second);
                relation->fits[1][second - 1] |= mask_of(first);
            }
    list->last_test = fits;
    list->last_value = value;
}

void nonet_state_pair(fact_list *list, int first, int second, pair_test *fits, int value)
{
    if (first == second) {
        digit_mask digits = 0;
        for (int digit = 1; digit <= list->puzzle->size; digit++)
            digits |= fits(value_of(list->puzzle, digit), value_of(list->puzzle, digit), value)
                          ? mask_of(digit)
                          : 0;
        nonet_state_digits(list, first, digits);
        return;
    }
    if (fits != list->last_test || value != list->last_value)
        add_relation(list, fits, value);
    nonet_state_fact(list, FACT_PAIR, (cell_id[]){(cell_id)first, (cell_id)second}, NULL, 2,
                     (int)COUNT(&list->relations, pair_relation) - 1);
}

void nonet_state_cage(fact_list *list, const cell_id *cells, int count, int total)
{
    nonet_state_fact(list, FACT_CAGE, cells, NULL, count,
                     total + count * digit_for(list->puzzle, 0));
}

void nonet_state_run(fact_list *list, const cell_id *cells, int count)
{
    nonet_state_fact(list, FACT_RUN, cells, NULL, count, 0);
}

void nonet_state_sum(fact_list *list, const cell_id *cells, const int *weights, int count,
                     int total)
{
    cell_id different[MOST_CELLS];
    int by_cell[MOST_CELLS], merged[MOST_CELLS], kept = 0;
    int different_count = nonet_different_cells(cells, count, different);

    for (int i = 0; i < count; i++)
        by_cell[cells[i]] = 0;
    for (int i = 0; i < count; i++)
        by_cell[cells[i]] += weights ? weights[i] : 1;
    for (int i = 0; i < different_count; i++)
        if (by_cell[different[i]]) {
            merged[kept] = by_cell[different[i]];
            total += merged[kept] * digit_for(list->puzzle, 0);
            different[kept++] = different[i];
        }
    if (kept > 0)
        nonet_state_fact(list, FACT_SUM, different, merged, kept, total);
    else if (total != 0)
        nonet_state_digits(list, 0, 0);
}

void nonet_state_no_repeats(const nonet_puzzle *p, const constraint *c, fact_list *list)
{
    cell_id cells[MOST_CELLS];

    nonet_state_distinct(list, cells,
                         nonet_different_cells(constraint_cells(p, c), c->count, cells));
}

void nonet_state_own(const nonet_puzzle *p, const constraint *c, fact_list *list)
{
    nonet_state_fact(list, FACT_OWN, constraint_cells(p, c), NULL, c->count, 0);
}

void nonet_facts_release(fact_list *list)
{
    free(list->facts.bytes);
    free(list->cells.bytes);
    free(list->weights.bytes);
    free(list->relations.bytes);
    free(list->formulas.bytes);
    *list = (fact_list){0};
}

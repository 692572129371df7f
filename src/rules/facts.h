/* A puzzle's rules, restated as a few kinds of fact. Whoever reasons about a puzzle reads these,
 * and so needs no case for each rule. A full grid obeys the rules exactly if it obeys every fact.
 */
#ifndef NONET_FACTS_H
#define NONET_FACTS_H

#include "rules/rules.h"

typedef enum {
    FACT_DISTINCT, /* the cells differ. If there are `size` of them, they are a house. */
    FACT_DIGITS,   /* the one cell holds a digit of the mask `value` */
    FACT_PAIR,     /* the two cells hold digits that fit each other, by fact_relation */
    FACT_CAGE,     /* the cells differ and sum to `value`. A FACT_DISTINCT says the first again. */
    FACT_RUN,      /* the cells hold consecutive digits in any order; also with a FACT_DISTINCT */
    FACT_SUM,      /* the cells, each times its weight, sum to `value`. No weight is 0. */
    FACT_OWN /* fact_formula holds; or if `value` is 0 the constraint, by its rule's `prune` */
} fact_kind;

/* Only a FACT_OWN may name a cell twice. */
typedef struct {
    fact_kind kind;
    int constraint; /* the index of the one that it comes from, or -1 */
    int count, first, value;
} fact;

/* fits[0][d-1] is what the second cell may hold if the first holds d; fits[1] is the reverse. */
typedef struct {
    digit_mask fits[2][LARGEST_SIZE];
} pair_relation;

typedef bool pair_test(int first, int second, int value);

/* The first facts are the puzzle's houses, so a house's number is its index. The others follow in
 * the order of their constraints. They speak of digits from 1, and not of those digits' values. */
typedef struct fact_list {
    const nonet_puzzle *puzzle;
    int line_count, house_count;
    buffer facts, cells, weights, relations, formulas;
    int stating;          /* the constraint at hand */
    pair_test *last_test; /* what the latest relation was made from */
    int last_value;
} fact_list;

/* Fills a zeroed or used list, which then refers to the puzzle. Fails only for want of memory. */
int nonet_list_facts(fact_list *list, const nonet_puzzle *p);
void nonet_facts_release(fact_list *list);

static inline int fact_count(const fact_list *list)
{
    return (int)COUNT(&list->facts, fact);
}

static inline const fact *fact_at(const fact_list *list, int index)
{
    return ITEMS(&list->facts, fact) + index;
}

static inline const cell_id *fact_cells(const fact_list *list, const fact *f)
{
    return ITEMS(&list->cells, cell_id) + f->first;
}

/* For FACT_SUM and FACT_CAGE. */
static inline const int *fact_weights(const fact_list *list, const fact *f)
{
    return ITEMS(&list->weights, int) + f->first;
}

static inline const pair_relation *fact_relation(const fact_list *list, const fact *f)
{
    return ITEMS(&list->relations, pair_relation) + f->value;
}

/* In the form of formula/diagram.h. */
static inline const struct formula_node *fact_formula(const fact_list *list, const fact *f)
{
    return (const void *)(ITEMS(&list->formulas, int) + f->value - 1);
}

/* What one side of a relation allows beside any of `digits`. */
static inline digit_mask fitting_digits(const digit_mask *fits, digit_mask digits)
{
    digit_mask fitting = 0;

    for (; digits; digits &= digits - 1)
        fitting |= fits[mask_lowest(digits) - 1];
    return fitting;
}

/* Whether memory ran out while facts were stated. */
static inline bool facts_failed(const fact_list *list)
{
    return list->facts.failed || list->cells.failed || list->weights.failed ||
           list->relations.failed || list->formulas.failed;
}

/* What one fact alone rules out in a position. `candidates` has a mask for each cell of the grid,
 * single if it is filled and never empty. `kept` gets a mask for each cell of the fact, in its
 * order. Returns false if the fact cannot be met. The reason is the fact: its kind, its cells and
 * its constraint. FACT_DISTINCT only clears filled digits from the other cells. */
bool nonet_prune_fact(const fact_list *list, const fact *f, const digit_mask *candidates,
                      digit_mask *kept);

/* ---- For a rule's `state` ---- */

/* Lists each of the cells once, and returns how many. */
int nonet_different_cells(const cell_id *cells, int count, cell_id *different);

/* NULL weights are all 1. */
void nonet_state_fact(fact_list *list, fact_kind kind, const cell_id *cells, const int *weights,
                      int count, int value);

/* These take tests and totals in values. */
void nonet_state_distinct(fact_list *list, const cell_id *cells, int count);
void nonet_state_digits(fact_list *list, int cell, digit_mask digits);
void nonet_state_pair(fact_list *list, int first, int second, pair_test *fits, int value);
void nonet_state_cage(fact_list *list, const cell_id *cells, int count, int total);
void nonet_state_run(fact_list *list, const cell_id *cells, int count);

/* Cells may repeat. NULL weights are all 1. */
void nonet_state_sum(fact_list *list, const cell_id *cells, const int *weights, int count,
                     int total);

/* Fit to be a rule's `state`: that the constraint's cells differ, and that its `prune` applies. */
void nonet_state_no_repeats(const nonet_puzzle *p, const constraint *c, fact_list *list);
void nonet_state_own(const nonet_puzzle *p, const constraint *c, fact_list *list);

/* Writes a constraint of any rule as a formula. */
void nonet_formulate(struct formula f, const constraint *c);

#endif

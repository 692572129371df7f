/* Formulas as the facts hold them. Their leaves are only DIGITS, PAIRS of two cells, DIAGRAM,
 * CONNECTED, COUPLES and VARIETY with the number of digits and the digit for 0, and a SUM that is
 * too wide to unroll, whose total is then of digits from 1.
 *
 * A diagram is an automaton laid out along its line, less the states that lead nowhere, and with
 * those that have the same future merged. Its arguments:
 *
 *     | state count | start | where each cell's transitions end, the last cell first | those |
 *     | where each state's transitions start, and where the last's end |
 *
 * State 0 is the end, and transitions are in the order of the states that they leave. */
#ifndef NONET_DIAGRAM_H
#define NONET_DIAGRAM_H

#include "rules/formula/formula.h"

enum { MOST_DIAGRAM_STATES = 1 << 17 };

typedef struct {
    const transition *at, *end;
} layer;

static inline int diagram_states(const formula_node *n)
{
    return arguments_of(n)[0];
}

static inline int diagram_start(const formula_node *n)
{
    return arguments_of(n)[1];
}

static inline const transition *diagram_transitions(const formula_node *n)
{
    return (const transition *)(const void *)(arguments_of(n) + 2 + n->count);
}

static inline layer layer_of(const formula_node *n, int place)
{
    const int *ends = arguments_of(n) + 2;
    const transition *all = diagram_transitions(n);
    int index = n->count - 1 - place;

    return (layer){all + (index ? ends[index - 1] : 0), all + ends[index]};
}

static inline layer ways_from(const formula_node *n, int state)
{
    const int *starts = children_of(n).end - diagram_states(n) - 1;

    return (layer){diagram_transitions(n) + starts[state],
                   diagram_transitions(n) + starts[state + 1]};
}

typedef struct {
    uint64_t words[MOST_DIAGRAM_STATES / 64];
} state_set;

static inline bool has_state(const state_set *set, int state)
{
    return set->words[state >> 6] >> (state & 63) & 1;
}

static inline digit_mask digits_at(const formula_node *n, int place, const digit_mask *domains)
{
    return n->items[place] == LINE_BREAK ? UINT32_MAX : domains[n->items[place]];
}

/* Writes one node of a formula in this form. */
void nonet_compile_node(formula f, const formula_node *n);

/* Writes a sum again, with whole houses taken from it for as long as that leaves fewer cells. */
void nonet_put_shorter_sum(formula f, const formula_node *n);

/* ---- pruning.c. `domains` has a mask for each cell of the grid. ---- */

/* Finds the states on some path from the start to the end, and for each place the digits that such
 * a path reads there. False if there is none. */
bool nonet_find_paths(const formula_node *n, const digit_mask *domains, state_set *live,
                      digit_mask *read);

/* Removes digits that cannot be. False if nothing fits. `cells` lists all that the node names. */
bool nonet_prune_node(const formula_node *n, const cell_id *cells, int count, digit_mask *domains);

/* If a leaf plainly cannot hold, adds to `blamed` lost digits that are enough to show it. */
bool nonet_blame_node(const formula_node *n, const digit_mask *domains, digit_mask *blamed);

#endif

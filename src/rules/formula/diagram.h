/* Formulas as the facts hold them. Their leaves are only DIGITS, PAIRS of two cells, DIAGRAM,
 * CONNECTED and COUPLES.
 *
 * A diagram is an automaton laid out along its line, less the states that lead nowhere, and with
 * those that have the same future merged. Its arguments:
 *
 *     | state count | start | where each cell's transitions end, the last cell first | those |
 *
 * State 0 is the end, and the transitions from one state are together. */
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

static inline layer layer_of(const formula_node *n, int place)
{
    const int *ends = arguments_of(n) + 2;
    const transition *all = (const transition *)(const void *)(ends + n->count);
    int index = n->count - 1 - place;

    return (layer){all + (index ? ends[index - 1] : 0), all + ends[index]};
}

static inline digit_mask digits_at(const formula_node *n, int place, const digit_mask *domains)
{
    return n->items[place] == LINE_BREAK ? UINT32_MAX : domains[n->items[place]];
}

/* Writes one node of a formula in this form. */
void nonet_compile_node(formula f, const formula_node *n);

/* ---- pruning.c. `domains` has a mask for each cell of the grid. ---- */

/* Notes for each state whether it can reach the end, and returns that of the start. */
bool nonet_mark_ways_out(const formula_node *n, const digit_mask *domains, uint8_t *leads_out);

/* Removes digits that cannot be. False if nothing fits. `cells` lists all that the node names. */
bool nonet_prune_node(const formula_node *n, const cell_id *cells, int count, digit_mask *domains);

/* If the node plainly cannot hold, adds to `blamed` lost digits that are enough to show it. */
bool nonet_blame_node(const formula_node *n, const digit_mask *domains, digit_mask *blamed);

#endif

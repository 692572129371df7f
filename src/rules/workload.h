/* Where a level counts work as well as the hardest step. The coach and the generator agree on it.
 */
#ifndef NONET_WORKLOAD_H
#define NONET_WORKLOAD_H

#include "rules/rules.h"

/* Whether it has marks, and each is on one cell or is a sign. No step by one of those is hard. */
static inline bool has_only_light_marks(const nonet_puzzle *p)
{
    bool has_any = false;

    for (int i = 0; i < constraint_count(p); i++) {
        const constraint *c = constraint_at(p, i);
        if (c->count > 1 && c->rule != RULE_EXTRA_REGION && c->rule != RULE_GREATER_THAN)
            return false;
        has_any |= nonet_rules[c->rule]->shape == SHAPE_CELL || c->rule == RULE_GREATER_THAN;
    }
    return has_any;
}

/* Such a puzzle is not easy if over two thirds of its cells are to be filled. */
static inline bool is_much_work(const nonet_puzzle *p)
{
    return has_only_light_marks(p) && 3 * clue_count(p) < p->cell_count;
}

#endif

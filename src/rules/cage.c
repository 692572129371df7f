/* No digit repeats in a killer cage, and its digits sum to its value, if it has one. */
#include "rules/checks.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    return nonet_has_repeats(p, c, digits, where) ||
           (c->value != NO_VALUE && nonet_misses_total(p, c, digits));
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    nonet_state_no_repeats(p, c, facts);
    if (c->value != NO_VALUE)
        nonet_state_cage(facts, constraint_cells(p, c), c->count, c->value);
}

const rule_entry nonet_rule_cage = {
    .name = N_("killer cage"),
    .key = "killercage",
    .shape = SHAPE_CELLS,
    .value = VALUE_OPTIONAL,
    .least_value = 1,
    .is_broken = is_broken,
    .state = state,
};

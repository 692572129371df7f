/* The digits on a diagonal, which may repeat, sum to the value. */
#include "rules/checks.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    (void)where;
    return nonet_misses_total(p, c, digits);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    nonet_state_sum(facts, constraint_cells(p, c), NULL, c->count, c->value);
}

const rule_entry nonet_rule_little_killer = {
    .name = N_("little killer sum"),
    .key = "littlekillersum",
    .shape = SHAPE_DIAGONAL,
    .value = VALUE_NEEDED,
    .least_value = 1,
    .is_broken = is_broken,
    .state = state,
};

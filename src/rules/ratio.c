/* One cell is the other times the value, which is usually 2: a black Kropki dot. */
#include "rules/checks.h"

static bool fits(int first, int second, int ratio)
{
    return first == second * ratio || second == first * ratio;
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    return nonet_steps_misfit(p, c, fits, value_or(c, 2), digits, where);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    nonet_state_steps(p, c, fits, value_or(c, 2), facts);
}

const rule_entry nonet_rule_ratio = {
    .name = "ratio dot",
    .key = "ratio",
    .shape = SHAPE_PAIR,
    .value = VALUE_OPTIONAL,
    .least_value = 1,
    .is_broken = is_broken,
    .state = state,
};

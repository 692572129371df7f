/* Two cells differ by the value, which is usually 1: a white Kropki dot. */
#include "rules/checks.h"

static bool fits(int first, int second, int difference)
{
    return abs(first - second) == difference;
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    return nonet_steps_misfit(p, c, fits, value_or(c, 1), digits, where);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    nonet_state_steps(p, c, fits, value_or(c, 1), facts);
}

const rule_entry nonet_rule_difference = {
    .name = "difference dot",
    .key = "difference",
    .shape = SHAPE_PAIR,
    .value = VALUE_OPTIONAL,
    .least_value = 0,
    .is_broken = is_broken,
    .state = state,
};

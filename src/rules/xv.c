/* Two cells sum to 10 across an X, and to 5 across a V. */
#include "rules/checks.h"

static bool fits(int first, int second, int sum)
{
    return first + second == sum;
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    return nonet_steps_misfit(p, c, fits, c->value, digits, where);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    nonet_state_steps(p, c, fits, c->value, facts);
}

const rule_entry nonet_rule_xv = {
    .name = "XV clue",
    .key = "xv",
    .shape = SHAPE_PAIR,
    .value = VALUE_LETTER,
    .least_value = 5,
    .is_broken = is_broken,
    .state = state,
};

/* Neighbours on the line differ by at least the value, which is usually half the size. */
#include "rules/checks.h"

static bool fits(int first, int second, int gap)
{
    return abs(first - second) >= gap;
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    return nonet_steps_misfit(p, c, fits, value_or(c, (p->size + 1) / 2), digits, where);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    nonet_state_steps(p, c, fits, value_or(c, (p->size + 1) / 2), facts);
}

const rule_entry nonet_rule_whispers = {
    .name = "whispers line",
    .key = "whispers",
    .shape = SHAPE_LINE,
    .value = VALUE_OPTIONAL,
    .least_value = 0,
    .is_broken = is_broken,
    .state = state,
};

/* Side neighbours without an X or a V sum to neither 10 nor 5. */
#include "rules/checks.h"

static bool fits(int first, int second, int value)
{
    (void)value;
    return first + second != 5 && first + second != 10;
}

static const neighbour_rule sides = {SIDE_MOVES, .excusing = 1u << RULE_XV, .fits = fits};

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    (void)c;
    return nonet_neighbours_misfit(p, &sides, 0, digits, where);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    (void)c;
    nonet_state_neighbours(p, &sides, 0, facts);
}

const rule_entry nonet_rule_negative_xv = {
    .name = "negative XV rule",
    .key = "xv",
    .shape = SHAPE_NEGATIVE,
    .is_broken = is_broken,
    .state = state,
};

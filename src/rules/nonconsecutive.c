/* Side neighbours do not differ by 1, unless a dot of either kind joins them. */
#include "rules/checks.h"

static bool fits(int first, int second, int value)
{
    (void)value;
    return abs(first - second) != 1;
}

static const neighbour_rule sides = {SIDE_MOVES, .excusing = DOT_RULES, .fits = fits};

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

const rule_entry nonet_rule_nonconsecutive = {
    .name = "non-consecutive rule",
    .key = "nonconsecutive",
    .shape = SHAPE_FLAG,
    .is_broken = is_broken,
    .state = state,
};

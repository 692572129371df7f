/* Side neighbours without a dot of either kind are in no ratio that a dot uses, or 2 if none does.
 */
#include "rules/checks.h"

/* Those that two digits can have, as a mask. */
static int ratios_used(const nonet_puzzle *p)
{
    digit_mask ratios = 0;
    bool any = false;

    for (int i = 0; i < constraint_count(p); i++) {
        const constraint *dot = constraint_at(p, i);
        any |= dot->rule == RULE_RATIO;
        if (dot->rule == RULE_RATIO && dot->value <= p->size)
            ratios |= mask_of(value_or(dot, 2));
    }
    return (int)(any ? ratios : mask_of(2));
}

static bool fits(int first, int second, int ratios)
{
    int low = first < second ? first : second, high = first + second - low;

    return high % low != 0 || !((digit_mask)ratios & mask_of(high / low));
}

static const neighbour_rule sides = {SIDE_MOVES, .excusing = DOT_RULES, .fits = fits};

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    (void)c;
    return nonet_neighbours_misfit(p, &sides, ratios_used(p), digits, where);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    (void)c;
    nonet_state_neighbours(p, &sides, ratios_used(p), facts);
}

const rule_entry nonet_rule_negative_ratio = {
    .name = "negative ratio rule",
    .key = "ratio",
    .shape = SHAPE_NEGATIVE,
    .is_broken = is_broken,
    .state = state,
};

/* Side neighbours do not differ by 1, unless a dot of either kind joins them. */
#include "rules/pairs.h"

static bool fits(int first, int second, int value)
{
    (void)value;
    return abs(first - second) != 1;
}

static const pair_rule sides = {SIDE_MOVES, .excusing = DOT_RULES, .fits = fits};

const rule_entry nonet_rule_nonconsecutive = {
    .name = N_("non-consecutive rule"),
    .key = "nonconsecutive",
    .shape = SHAPE_FLAG,
    .pairs = &sides,
};

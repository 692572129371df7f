/* Two cells differ by the value, which is usually 1: a white Kropki dot. */
#include "rules/pairs.h"

static bool fits(int first, int second, int difference)
{
    return abs(first - second) == difference;
}

static const pair_rule steps = {fits, .usual_value = 1};

const rule_entry nonet_rule_difference = {
    .name = N_("difference dot"),
    .key = "difference",
    .shape = SHAPE_PAIR,
    .value = VALUE_OPTIONAL,
    .least_value = 0,
    .pairs = &steps,
};

/* One cell is the other times the value, which is usually 2: a black Kropki dot. */
#include "rules/pairs.h"

static bool fits(int first, int second, int ratio)
{
    return first == second * ratio || second == first * ratio;
}

static const pair_rule steps = {fits, .usual_value = 2};

const rule_entry nonet_rule_ratio = {
    .name = N_("ratio dot"),
    .key = "ratio",
    .shape = SHAPE_PAIR,
    .value = VALUE_OPTIONAL,
    .least_value = 1,
    .pairs = &steps,
};

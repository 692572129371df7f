/* Neighbours on the line differ by at least the value, which is usually half the size. */
#include "rules/pairs.h"

static bool fits(int first, int second, int gap)
{
    return abs(first - second) >= gap;
}

static int half_the_size(const nonet_puzzle *p)
{
    return (p->size + 1) / 2;
}

static const pair_rule steps = {fits, .usual_value_in = half_the_size};

const rule_entry nonet_rule_whispers = {
    .name = N_("whispers line"),
    .key = "whispers",
    .shape = SHAPE_LINE,
    .value = VALUE_OPTIONAL,
    .least_value = 0,
    .pairs = &steps,
};

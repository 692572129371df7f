/* Two cells sum to 10 across an X, and to 5 across a V. */
#include "rules/pairs.h"

static bool fits(int first, int second, int sum)
{
    return first + second == sum;
}

static const pair_rule steps = {.fits = fits};

const rule_entry nonet_rule_xv = {
    .name = N_("XV clue"),
    .key = "xv",
    .shape = SHAPE_PAIR,
    .value = VALUE_LETTER,
    .least_value = 5,
    .pairs = &steps,
};

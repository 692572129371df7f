/* Side neighbours without an X or a V sum to neither 10 nor 5. */
#include "rules/pairs.h"

static bool fits(int first, int second, int value)
{
    (void)value;
    return first + second != 5 && first + second != 10;
}

static const pair_rule sides = {SIDE_MOVES, .excusing.has[RULE_XV] = true, .fits = fits};

const rule_entry nonet_rule_negative_xv = {
    .name = N_("negative XV rule"),
    .key = "xv",
    .shape = SHAPE_NEGATIVE,
    .pairs = &sides,
    .reminder = N_("Neighbours without an X or a V add up to neither 10 nor 5."),
    .genre = N_("XV"),
    .gist = N_("Every X and V is given: other cells that share a side add up to neither 10 nor 5."),
};

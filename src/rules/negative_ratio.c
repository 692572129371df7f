/* Side neighbours without a dot of either kind are in no ratio that a dot uses, or 2 if none does.
 */
#include "rules/pairs.h"
#include "rules/sketch.h"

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

    if (low == 0)
        return high != 0;
    return high % low != 0 || !((digit_mask)ratios & mask_of(high / low));
}

static const pair_rule sides = {SIDE_MOVES, .excusing = DOT_RULES, .fits = fits,
                                .usual_value_in = ratios_used};

/* It has no mark, but the dots change its wording. */
static void draw(sketch *s, const constraint *c)
{
    if ((digit_mask)ratios_used(s->puzzle) != mask_of(2))
        note_unusual(s, c);
}

const rule_entry nonet_rule_negative_ratio = {
    .name = N_("negative ratio rule"),
    .key = "ratio",
    .shape = SHAPE_NEGATIVE,
    .pairs = &sides,
    .draw = draw,
    .layer = LAYER_OVER_LINES,
    .reminder = N_("Neighbours without a dot are not in the ratio that a black dot marks."),
    .genre = N_("Kropki"),
    .gist =
        N_("Where two cells share a side with no dot on it, neither digit is double the other."),
    .unusual_gist = N_("Where two cells share a side with no dot on it, their digits are in no "
                       "ratio that a black dot of the grid stands for."),
};

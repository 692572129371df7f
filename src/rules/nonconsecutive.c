/* Side neighbours do not differ by 1, unless a dot of either kind joins them. */
#include "rules/pairs.h"
#include "rules/sketch.h"

static bool fits(int first, int second, int value)
{
    (void)value;
    return abs(first - second) != 1;
}

static const pair_rule sides = {SIDE_MOVES, .excusing = DOT_RULES, .fits = fits};

/* It has no mark, but dots change its wording. */
static void draw(sketch *s, const constraint *c)
{
    if (nonet_has_rule(s->puzzle, RULE_DIFFERENCE) || nonet_has_rule(s->puzzle, RULE_RATIO) ||
        nonet_has_rule(s->puzzle, RULE_NEGATIVE_RATIO))
        note_unusual(s, c);
}

const rule_entry nonet_rule_nonconsecutive = {
    .name = N_("non-consecutive rule"),
    .key = "nonconsecutive",
    .shape = SHAPE_FLAG,
    .pairs = &sides,
    .draw = draw,
    .layer = LAYER_OVER_LINES,
    .reminder = N_("Neighbours with no dot between them never hold consecutive digits."),
    .genre = N_("Non-Consecutive"),
    .gist = N_("Cells that share a side never hold consecutive digits."),
    .unusual_gist =
        N_("Where two cells share a side with no dot on it, their digits are not consecutive."),
};

/* Two cells differ by the value, which is usually 1: a white Kropki dot. */
#include "rules/pairs.h"
#include "rules/sketch.h"
#include "rules/invent.h"

static bool fits(int first, int second, int difference)
{
    return abs(first - second) == difference;
}

static const pair_rule steps = {fits, .usual_value = 1};

static void draw(sketch *s, const constraint *c)
{
    nonet_sketch_dot(s, c, INK_WHITE_DOT, steps.usual_value);
}

static int invent(invention *v)
{
    return nonet_invent_dots(v, RULE_DIFFERENCE, fits, steps.usual_value, RULE_NONCONSECUTIVE);
}

const rule_entry nonet_rule_difference = {
    .name = N_("white dot"),
    .key = "difference",
    .shape = SHAPE_PAIR,
    .value = VALUE_OPTIONAL,
    .least_value = 0,
    .pairs = &steps,
    .draw = draw,
    .layer = LAYER_OVER_LINES,
    .reminder = N_("The digits beside a white dot differ by 1."),
    .numbered_reminder = N_("The digits beside a white dot differ by {clue.number}."),
    .genre = N_("Kropki"),
    .gist = N_("Digits joined by a white dot are consecutive."),
    .unusual_gist =
        N_("Digits joined by a white dot differ by the number in it, or by 1 if it has none."),
    .invent = invent,
};

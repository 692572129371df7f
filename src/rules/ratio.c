/* One cell is the other times the value, which is usually 2: a black Kropki dot. */
#include "rules/pairs.h"
#include "rules/sketch.h"
#include "rules/invent.h"

static bool fits(int first, int second, int ratio)
{
    return first == second * ratio || second == first * ratio;
}

static const pair_rule steps = {fits, .usual_value = 2};

static void draw(sketch *s, const constraint *c)
{
    nonet_sketch_dot(s, c, INK_BLACK_DOT, steps.usual_value);
}

static int invent(invention *v)
{
    return nonet_invent_dots(v, RULE_RATIO, fits, steps.usual_value, RULE_NEGATIVE_RATIO);
}

const rule_entry nonet_rule_ratio = {
    .name = N_("black dot"),
    .key = "ratio",
    .shape = SHAPE_PAIR,
    .value = VALUE_OPTIONAL,
    .least_value = 1,
    .pairs = &steps,
    .draw = draw,
    .layer = LAYER_OVER_LINES,
    .reminder = N_("Beside a black dot, one digit is double the other."),
    .numbered_reminder = N_("Beside a black dot, one digit is {clue.number} times the other."),
    .genre = N_("Kropki"),
    .gist = N_("Of two digits joined by a black dot, one is double the other."),
    .unusual_gist = N_("Of two digits joined by a black dot, one is the other times the number in "
                       "the dot, or times 2 if it has none."),
    .invent = invent,
};

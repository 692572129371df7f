/* Two cells sum to 10 across an X, and to 5 across a V. */
#include "rules/pairs.h"
#include "rules/sketch.h"
#include "rules/invent.h"

static bool fits(int first, int second, int sum)
{
    return first + second == sum;
}

static const pair_rule steps = {.fits = fits};

static void draw(sketch *s, const constraint *c)
{
    point hub = nonet_sketch_hub(s, c);
    nonet_text style = nonet_lettering(s, 32, 42);

    style.bold = true;
    draw_circle(s->canvas, hub, style.size * 52 / 100, brush(s, INK_PAPER));
    nonet_sketch_text(s, hub, style, c->value == 10 ? "X" : "V");
}

/* Every X and V is given, unless Kropki dots have taken some of their places. */
static int invent(invention *v)
{
    rule_id negative =
        nonet_has_rule(v->puzzle, RULE_NEGATIVE_RATIO) ? RULE_COUNT : RULE_NEGATIVE_XV;
    int status = nonet_invent_dots(v, RULE_XV, fits, 10, negative);

    return status < 0 ? status : nonet_invent_dots(v, RULE_XV, fits, 5, negative);
}

const rule_entry nonet_rule_xv = {
    .name = N_("XV clue"),
    .key = "xv",
    .shape = SHAPE_PAIR,
    .value = VALUE_LETTER,
    .least_value = 5,
    .pairs = &steps,
    .draw = draw,
    .invent = invent,
    .layer = LAYER_OVER_LINES,
    .reminder = N_("The digits beside an X add up to 10, and those beside a V to 5."),
    .genre = N_("XV"),
    .gist = N_("Digits joined by an X add up to 10, and digits joined by a V add up to 5."),
};

/* The first cell's digit is greater than the second's. */
#include "rules/invent.h"
#include "rules/pairs.h"
#include "rules/sketch.h"

static bool fits(int first, int second, int unused)
{
    (void)unused;
    return first > second;
}

static const pair_rule steps = {.fits = fits};

static void draw(sketch *s, const constraint *c)
{
    point hub = nonet_sketch_hub(s, c), less = centre_of(s, constraint_cells(s->puzzle, c)[1]);
    point greater = centre_of(s, constraint_cells(s->puzzle, c)[0]);

    draw_circle(s->canvas, hub, of_cell(s, 15), brush(s, INK_PAPER));
    nonet_sketch_head(s, greater, nonet_towards(hub, less, of_cell(s, 7)), 14,
                      round_pen(s, INK_TEXT, 3));
}

static int invent(invention *v)
{
    return nonet_invent_signs(v, RULE_GREATER_THAN);
}

const rule_entry nonet_rule_greater_than = {
    .name = N_("greater-than sign"),
    .key = "greaterthan",
    .shape = SHAPE_PAIR,
    .pairs = &steps,
    .draw = draw,
    .layer = LAYER_OVER_LINES,
    .reminder = N_("A sign between two cells points at the smaller digit."),
    .genre = N_("Greater-Than"),
    .gist = N_("A sign between two cells points at the smaller digit."),
    .in_app = {"Greater Than", .marked = MARK_SIGN},
    .invent = invent,
};

/* Digits never fall from the bulb. */
#include "rules/pairs.h"
#include "rules/sketch.h"

static bool fits(int first, int second, int unused)
{
    (void)unused;
    return first <= second;
}

static const pair_rule steps = {.fits = fits};
static const tint colour = TINT("slow-thermometer", 0xa9c4f5, 0xc4);

static void draw(sketch *s, const constraint *c)
{
    draw_circle(s->canvas, centre_of(s, constraint_cells(s->puzzle, c)[0]), of_cell(s, 36),
                (nonet_shape){.fill = ink_of(s, &colour)});
    nonet_sketch_band(s, c, (band){&colour, 26, {8, 1, 20}});
}

const rule_entry nonet_rule_slow_thermometer = {
    .name = N_("slow thermometer"),
    .key = "slowthermometer",
    .shape = SHAPE_LINE,
    .pairs = &steps,
    .draw = draw,
    .layer = LAYER_BANDS,
    .reminder = N_("Digits on a slow thermometer rise or stay the same from the bulb."),
    .genre = N_("Slow Thermo"),
    .gist = N_("Along a dotted thermometer, digits rise or stay the same from the bulb."),
    .in_app = {"Slow Thermometer", "#6495ED",
               "Along a blue line, digits rise or stay the same from the circle.", MARK_FIRST, "◯"},
};

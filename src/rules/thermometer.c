/* Digits rise strictly from the bulb, which is the line's first cell. */
#include "rules/pairs.h"
#include "rules/sketch.h"

static bool rises(int first, int second, int steps)
{
    return second - first >= steps;
}

static const pair_rule steps = {rises, .usual_value = 1};

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);

    for (int i = 1, filled = 0; i < c->count; i++) {
        if (nonet_misfits(cells[filled], cells[i], rises, i - filled, digits, where))
            return true;
        if (digits[cells[i]])
            filled = i;
    }
    return false;
}

static void draw(sketch *s, const constraint *c)
{
    nonet_sketch_band(s, c, (band){.ink = INK_BULB, .width = 30});
    draw_circle(s->canvas, centre_of(s, constraint_cells(s->puzzle, c)[0]), of_cell(s, 39),
                brush(s, INK_BULB));
}

const rule_entry nonet_rule_thermometer = {
    .name = N_("thermometer"),
    .key = "thermometer",
    .shape = SHAPE_LINE,
    .is_broken = is_broken,
    .state = nonet_state_no_repeats,
    .pairs = &steps,
    .draw = draw,
    .layer = LAYER_BULBS,
    .genre = N_("Thermo"),
    .gist = N_("Digits increase along a thermometer, starting from its bulb."),
};

/* Digits rise strictly from the bulb, which is the line's first cell. */
#include "rules/pairs.h"
#include "rules/sketch.h"
#include "rules/invent.h"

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
        if (nonet_misfits(p, cells[filled], cells[i], rises, i - filled, digits, where))
            return true;
        if (digits[cells[i]])
            filled = i;
    }
    return false;
}

static const tint colour = TINT("bulb", 0xc8c8c8, 0xc4);

static void draw(sketch *s, const constraint *c)
{
    nonet_sketch_band(s, c, (band){.ink = &colour, .width = 30});
    draw_circle(s->canvas, centre_of(s, constraint_cells(s->puzzle, c)[0]), of_cell(s, 39),
                (nonet_shape){.fill = ink_of(s, &colour)});
}

static line_state judge(const uint8_t *digits, int count)
{
    return digits[count - 1] > digits[count - 2] ? LINE_HOLDS : LINE_FAILS;
}

/* One as long as a row would give all its digits away. */
static int invent(invention *v)
{
    int size = v->puzzle->size, longest = size - 1 - size / 9;

    return nonet_invent_lines(
        v, &(line_style){RULE_THERMOMETER, size < 6 ? 2 : 3,
                         longest < LONGEST_INVENTED_LINE ? longest : LONGEST_INVENTED_LINE,
                         .judge = judge});
}

const rule_entry nonet_rule_thermometer = {
    .name = N_("thermometer"),
    .key = "thermometer",
    .shape = SHAPE_LINE,
    .is_broken = is_broken,
    .state = nonet_state_no_repeats,
    .invent = invent,
    .pairs = &steps,
    .draw = draw,
    .layer = LAYER_BULBS,
    .reminder = N_("Digits rise along a thermometer from its bulb."),
    .genre = N_("Thermo"),
    .gist = N_("Digits increase along a thermometer, starting from its bulb."),
};

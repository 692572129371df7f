/* Digits rise strictly from the bulb, which is the line's first cell. */
#include "rules/pairs.h"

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

const rule_entry nonet_rule_thermometer = {
    .name = N_("thermometer"),
    .key = "thermometer",
    .shape = SHAPE_LINE,
    .is_broken = is_broken,
    .state = nonet_state_no_repeats,
    .pairs = &steps,
};

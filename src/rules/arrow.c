/* The digits on the shaft sum to the bulb, whose cells are read as a decimal number. */
#include "rules/checks.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);
    sum_range shaft = nonet_sum_range(p, cells + c->bulb + 1, c->count - c->bulb - 1, digits);
    sum_range bulb = {0, 0};

    (void)where;
    for (int i = 0; i < c->bulb; i++) {
        sum_range digit = nonet_sum_range(p, cells + i, 1, digits);
        bulb = (sum_range){bulb.least * 10 + digit.least, bulb.most * 10 + digit.most};
    }
    return shaft.least > bulb.most || shaft.most < bulb.least;
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    int weights[MOST_CELLS];

    for (int i = 0; i < c->count; i++)
        weights[i] = i > c->bulb;
    for (int i = c->bulb - 1, place = 1; i >= 0; i--, place *= 10)
        weights[i] = -place;
    nonet_state_sum(facts, constraint_cells(p, c), weights, c->count, 0);
}

const rule_entry nonet_rule_arrow = {
    .name = N_("arrow"),
    .key = "arrow",
    .shape = SHAPE_ARROW,
    .is_broken = is_broken,
    .state = state,
};

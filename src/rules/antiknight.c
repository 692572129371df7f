/* Cells a knight's move apart differ. */
#include "rules/checks.h"

static const neighbour_rule knight = {.move_count = 4, .moves = {{1, -2}, {1, 2}, {2, -1}, {2, 1}}};

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    (void)c;
    return nonet_neighbours_misfit(p, &knight, 0, digits, where);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    (void)c;
    nonet_state_neighbours(p, &knight, 0, facts);
}

const rule_entry nonet_rule_antiknight = {
    .name = "anti-knight rule",
    .key = "antiknight",
    .shape = SHAPE_FLAG,
    .is_broken = is_broken,
    .state = state,
};

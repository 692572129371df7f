/* Cells a king's move apart differ. Rows and columns see to the straight moves. */
#include "rules/checks.h"

static const neighbour_rule king = {.move_count = 2, .moves = {{1, -1}, {1, 1}}};

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    (void)c;
    return nonet_neighbours_misfit(p, &king, 0, digits, where);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    (void)c;
    nonet_state_neighbours(p, &king, 0, facts);
}

const rule_entry nonet_rule_antiking = {
    .name = "anti-king rule",
    .key = "antiking",
    .shape = SHAPE_FLAG,
    .is_broken = is_broken,
    .state = state,
};

/* A cell holds an odd digit, or an even one. */
#include "rules/checks.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    int digit = digits[constraint_cells(p, c)[0]];

    (void)where;
    return digit && digit % 2 != (c->rule == RULE_ODD);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    digit_mask odd = 0x55555555;

    nonet_state_digits(facts, constraint_cells(p, c)[0], c->rule == RULE_ODD ? odd : ~odd);
}

const rule_entry nonet_rule_odd = {
    .name = N_("odd cell"),
    .key = "odd",
    .shape = SHAPE_CELL,
    .is_broken = is_broken,
    .state = state,
};

const rule_entry nonet_rule_even = {
    .name = N_("even cell"),
    .key = "even",
    .shape = SHAPE_CELL,
    .is_broken = is_broken,
    .state = state,
};

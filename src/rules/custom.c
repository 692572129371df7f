/* A rule that is data: its payload is a formula, and its cells are those that the formula names. */
#include "rules/checks.h"
#include "rules/formula/formula.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    (void)where;
    return !nonet_formula_holds(p, formula_of(p, c), digits);
}

static void formulate(formula f, const constraint *c, const int *cells)
{
    (void)cells;
    for (int i = 0; i < c->payload_count; i++)
        nonet_put_int(f, constraint_payload(f.puzzle, c)[i]);
}

const rule_entry nonet_rule_custom = {
    .name = N_("custom rule"),
    .key = "nonet_rules",
    .shape = SHAPE_FORMULA,
    .most_payload = MOST_PAYLOAD,
    .is_broken = is_broken,
    .formulate = formulate,
    .genre = N_("Custom"),
    .gist = N_("The setter has added rules of their own."),
};

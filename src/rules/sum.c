/* The line's digits sum to the value. They may repeat, and a cell counts each time it is named. */
#include "rules/checks.h"
#include "rules/sketch.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    (void)where;
    return nonet_misses_total(p, c, digits);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    nonet_state_sum(facts, constraint_cells(p, c), NULL, c->count, c->value);
}

static const tint colour = TINT("sum", 0xf2a0a0, 0xbc);

static void draw(sketch *s, const constraint *c)
{
    nonet_sketch_lettered_band(s, c, &colour, "=");
}

const rule_entry nonet_rule_sum = {
    .name = N_("sum line"),
    .key = "sum",
    .shape = SHAPE_LINE,
    .value = VALUE_NEEDED,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .layer = LAYER_BANDS,
    .reminder = N_("The digits on a sum line add up to its number."),
    .genre = N_("Sum"),
    .gist = N_("The digits on a line marked = add up to its number, and may repeat."),
    .in_app = {"Sum", "#F2A0A0", "The digits on a pink line add up to its number, and may repeat.",
               .marked = MARK_NONE},
};

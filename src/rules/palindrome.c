/* The line reads the same from both ends. */
#include "rules/checks.h"
#include "rules/sketch.h"

static bool fits(int first, int second, int value)
{
    (void)value;
    return first == second;
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);

    for (int i = 0; i < c->count / 2; i++)
        if (nonet_misfits(p, cells[i], cells[c->count - 1 - i], fits, 0, digits, where))
            return true;
    return false;
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    const cell_id *cells = constraint_cells(p, c);

    for (int i = 0; i < c->count / 2; i++)
        nonet_state_pair(facts, cells[i], cells[c->count - 1 - i], fits, 0);
}

static const tint colour = TINT("palindrome", 0xb8b8b8, 0xb4);

static void draw(sketch *s, const constraint *c)
{
    nonet_sketch_band(s, c, (band){&colour, 22, {.width = 11, .gap = 25}});
}

const rule_entry nonet_rule_palindrome = {
    .name = N_("palindrome"),
    .key = "palindrome",
    .shape = SHAPE_LINE,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .layer = LAYER_BANDS,
    .reminder = N_("A palindrome reads the same from both ends."),
    .genre = N_("Palindrome"),
    .gist = N_("A line with dots along it reads the same from either end."),
    .in_app.gist = "A grey line without a bulb or circles reads the same from either end.",
};

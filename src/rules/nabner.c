/* No two of the line's cells hold the same or consecutive digits. */
#include "rules/checks.h"
#include "rules/sketch.h"

static bool fits(int first, int second, int unused)
{
    (void)unused;
    return abs(first - second) > 1;
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);

    for (int i = 0; i < c->count; i++)
        for (int j = 0; j < i; j++)
            if (cells[i] != cells[j] &&
                nonet_misfits(p, cells[j], cells[i], fits, 0, digits, where))
                return true;
    return false;
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    cell_id cells[MOST_CELLS];
    int count = nonet_different_cells(constraint_cells(p, c), c->count, cells);

    nonet_state_distinct(facts, cells, count);
    for (int i = 0; i < count && count <= p->size; i++)
        for (int j = 0; j < i; j++)
            nonet_state_pair(facts, cells[j], cells[i], fits, 0);
}

static const tint colour = TINT("nabner", 0xe6c84b, 0xb8);

static void draw(sketch *s, const constraint *c)
{
    nonet_sketch_lettered_band(s, c, &colour, "N");
}

const rule_entry nonet_rule_nabner = {
    .name = N_("nabner line"),
    .key = "nabner",
    .shape = SHAPE_LINE,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .layer = LAYER_BANDS,
    .reminder = N_("No two digits on a nabner line are the same or consecutive."),
    .genre = N_("Nabner"),
    .gist = N_("No two digits on a line marked N are the same or consecutive."),
    .in_app = {"Nabner", "#C9C883", "No two digits on a yellow line are the same or consecutive.",
               .marked = MARK_NONE},
};

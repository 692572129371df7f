/* The line's cells hold consecutive digits in any order. A cell that it revisits counts once. */
#include "rules/checks.h"
#include "rules/sketch.h"
#include "rules/invent.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);
    cell_id different[MOST_CELLS];
    digit_mask held = 0;

    for (int i = 0; i < c->count; i++)
        held |= digits[cells[i]] ? mask_of(digits[cells[i]]) : 0;
    return nonet_has_repeats(p, c, digits, where) ||
           (held && mask_highest(held) - mask_lowest(held) >=
                        nonet_different_cells(cells, c->count, different));
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    cell_id cells[MOST_CELLS];
    int count = nonet_different_cells(constraint_cells(p, c), c->count, cells);

    nonet_state_distinct(facts, cells, count);
    nonet_state_run(facts, cells, count);
}

static const tint colour = TINT("renban", 0xd592ec, 0xa8);

static void draw(sketch *s, const constraint *c)
{
    nonet_sketch_band(s, c, (band){&colour, 24, .core.width = 11});
}

static line_state judge(const uint8_t *digits, int count)
{
    digit_mask held = 0;

    for (int i = 0; i < count; i++)
        held |= mask_of(digits[i]);
    return mask_size(held) < count                          ? LINE_FAILS
           : mask_highest(held) - mask_lowest(held) < count ? LINE_HOLDS
                                                            : LINE_MAY_GROW;
}

static int invent(invention *v)
{
    int size = v->puzzle->size;

    return nonet_invent_lines(v, &(line_style){RULE_RENBAN, size < 6 ? 2 : 3,
                                               size < 9 ? size / 2 + 1 : 5, .judge = judge});
}

const rule_entry nonet_rule_renban = {
    .name = N_("renban line"),
    .key = "renban",
    .shape = SHAPE_LINE,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .invent = invent,
    .layer = LAYER_BANDS,
    .reminder = N_("A renban line holds consecutive digits, in any order."),
    .genre = N_("Renban"),
    .gist = N_("A hollow line holds a set of consecutive digits, in any order."),
    .in_app = {"Renban", "#F067F0",
               "A purple line holds a set of consecutive digits, in any order.",
               .marked = MARK_NONE},
};

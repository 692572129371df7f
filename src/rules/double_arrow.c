/* The line's inner cells have the same sum as its two ends. */
#include "rules/checks.h"
#include "rules/sketch.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);
    sum_range inner = nonet_sum_range(p, cells + 1, c->count - 2, digits);
    sum_range ends =
        nonet_sum_range(p, (cell_id[]){cells[0], cells[c->count - 1]}, 1 + (c->count > 1), digits);

    (void)where;
    return inner.most < ends.least || inner.least > ends.most;
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    int weights[MOST_CELLS];

    for (int i = 0; i < c->count; i++)
        weights[i] = i == 0 || i == c->count - 1 ? -1 : 1;
    nonet_state_sum(facts, constraint_cells(p, c), weights, c->count, 0);
}

static const tint colour = TINT("double-arrow", 0xe89a78, 0xb4);

static void draw(sketch *s, const constraint *c)
{
    const cell_id *cells = constraint_cells(s->puzzle, c);

    nonet_sketch_lettered_band(s, c, &colour, "D");
    for (int end = 0; end < 2; end++) {
        nonet_shape ring = pen_of(s, ink_of(s, &colour), 6);
        ring.fill = &s->inks[INK_PAPER];
        draw_circle(s->canvas, centre_of(s, cells[end * (c->count - 1)]), of_cell(s, 32), ring);
    }
}

const rule_entry nonet_rule_double_arrow = {
    .name = N_("double arrow"),
    .key = "doublearrow",
    .shape = SHAPE_LINE,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .layer = LAYER_BANDS,
    .reminder = N_("The digits along a double arrow have the same sum as those at its ends."),
    .genre = N_("Double Arrow"),
    .gist = N_("The digits along a line marked D have the same sum as those in its two circles."),
    .in_app = {"Double Arrow", "#E89A78",
               "The digits along an orange line have the same sum as those in its two circles.",
               MARK_ENDS, "◯"},
};

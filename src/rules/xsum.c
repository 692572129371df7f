/* The line's first X digits sum to the value, where X is the first. */
#include "rules/checks.h"
#include "rules/sketch.h"
#include "rules/formula/formula.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);

    (void)where;
    if (!digits[cells[0]])
        return false;
    int length = value_of(p, digits[cells[0]]);
    sum_range sum = nonet_sum_range(p, cells, length, digits);
    return length == 0 || c->value < sum.least || c->value > sum.most;
}

/* The state is 32 times what is left of the sum, plus the cells that are left to make it. Those
 * differ, which bounds it. */
static int64_t step(const machine *m, int64_t state, int place, int value)
{
    if (place > 0 && state == 0)
        return 0;
    int64_t cells = (place ? state % 32 : value) - 1, left = (place ? state / 32 : m->a) - value;
    int64_t spread = cells * (cells - 1) / 2;
    return cells < 0 || cells > m->last - place || left < cells * m->lowest + spread ||
                   left > cells * m->b - spread
               ? REJECT
               : 32 * left + cells;
}

static void formulate(formula f, const constraint *c, const int *cells)
{
    nonet_put_machine(f, cells, c->count,
                      (machine){step, .a = c->value, .b = f.puzzle->board.highest});
}

static void draw(sketch *s, const constraint *c)
{
    draw_circle(s->canvas, nonet_sketch_line_clue(s, c), of_cell(s, 40), round_pen(s, INK_TEXT, 2));
}

const rule_entry nonet_rule_xsum = {
    .name = N_("X-sum"),
    .key = "xsum",
    .shape = SHAPE_OUTSIDE,
    .value = VALUE_NEEDED,
    .least_value = 1,
    .is_broken = is_broken,
    .formulate = formulate,
    .draw = draw,
    .layer = LAYER_OVER_LINES,
    .reminder = N_("An X-sum adds up the first X digits from its side, where X is the first."),
    .genre = N_("X-Sums"),
    .gist = N_("A circled number outside the grid is the sum of the first X digits from there, "
               "where X is the first."),
    .in_app = {"X Sum", .marked = MARK_OUTSIDE, .mark = "◯"},
};

/* So many of the line's digits are higher than all before them. A 0 is no building. */
#include "rules/checks.h"
#include "rules/sketch.h"
#include "rules/formula/formula.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);
    int seen = 0, highest = 0;

    (void)where;
    for (int i = 0; i < c->count; i++) {
        if (!digits[cells[i]])
            return seen > c->value;
        if (value_of(p, digits[cells[i]]) > highest) {
            highest = value_of(p, digits[cells[i]]);
            seen++;
        }
    }
    return seen != c->value;
}

/* The state is 32 times how many are seen, plus the highest. The digits differ, so that is at least
 * what as many of the lowest would reach. */
static int64_t step(const machine *m, int64_t state, int place, int value)
{
    if (place > 0 && value == state % 32)
        return REJECT;
    state = value > state % 32 ? (state / 32 + 1) * 32 + value : state;
    return state / 32 > m->a || state / 32 + m->last - place < m->a ||
                   state % 32 < place + m->lowest
               ? REJECT
               : state;
}

static void formulate(formula f, const constraint *c, const int *cells)
{
    nonet_put_machine(f, cells, c->count, (machine){step, .a = c->value});
}

static void draw(sketch *s, const constraint *c)
{
    point at = nonet_sketch_line_clue(s, c);
    int x = of_cell(s, 30), y = of_cell(s, 40);
    point corners[] = {moved(at, -x, -y), moved(at, x, -y), moved(at, x, y), moved(at, -x, y),
                       moved(at, -x, -y)};

    for (int i = 0; i < 4; i++)
        draw_line(s->canvas, corners[i], corners[i + 1], round_pen(s, INK_TEXT, 2));
}

const rule_entry nonet_rule_skyscraper = {
    .name = N_("skyscraper clue"),
    .key = "skyscraper",
    .shape = SHAPE_OUTSIDE,
    .value = VALUE_NEEDED,
    .least_value = 1,
    .is_broken = is_broken,
    .formulate = formulate,
    .draw = draw,
    .layer = LAYER_OVER_LINES,
    .reminder = N_("A skyscraper clue counts the digits that are higher than all before them."),
    .genre = N_("Skyscrapers"),
    .gist = N_("A boxed number outside the grid counts the digits from there that are higher than "
               "all before them."),
    .in_app = {"Skyscraper", .marked = MARK_OUTSIDE, .mark = "▯"},
};

/* The digits on a diagonal, which may repeat, sum to the value. */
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

/* A corner cell is a diagonal by itself, which runs across the corner. */
static void draw(sketch *s, const constraint *c)
{
    const cell_id *cells = constraint_cells(s->puzzle, c);
    int size = s->puzzle->size, row = cells[0] / size, column = cells[0] % size;
    int down = c->count > 1 ? cells[1] / size - row : row ? -1 : 1;
    int right = c->count > 1 ? cells[1] % size - column : column ? 1 : -1;
    point place = nonet_sketch_outside(s, c, down, right);
    point from = moved(place, right * of_cell(s, 27), down * of_cell(s, 25));
    point tip = moved(place, right * of_cell(s, 46), down * of_cell(s, 44));
    nonet_shape pen = round_pen(s, INK_TEXT, 3);

    draw_line(s->canvas, from, tip, pen);
    nonet_sketch_head(s, from, tip, 11, pen);
}

const rule_entry nonet_rule_little_killer = {
    .name = N_("little killer sum"),
    .key = "littlekillersum",
    .shape = SHAPE_DIAGONAL,
    .value = VALUE_NEEDED,
    .least_value = 1,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .layer = LAYER_OVER_LINES,
    .reminder = N_("The digits along a little killer's diagonal add up to its clue."),
    .genre = N_("Little Killer"),
    .gist = N_("A number with a small arrow outside the grid is the sum of the diagonal that it "
               "points along, where digits may repeat."),
};

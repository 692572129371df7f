/* The digits on the shaft sum to the bulb, whose cells are read as a decimal number. */
#include "rules/checks.h"
#include "rules/sketch.h"
#include "rules/invent.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);
    sum_range shaft = nonet_sum_range(p, cells + c->bulb + 1, c->count - c->bulb - 1, digits);
    sum_range bulb = {0, 0};

    (void)where;
    for (int i = 0; i < c->bulb; i++) {
        sum_range digit = nonet_sum_range(p, cells + i, 1, digits);
        bulb = (sum_range){bulb.least * 10 + digit.least, bulb.most * 10 + digit.most};
    }
    return shaft.least > bulb.most || shaft.most < bulb.least;
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    int weights[MOST_CELLS];

    for (int i = 0; i < c->count; i++)
        weights[i] = i > c->bulb;
    for (int i = c->bulb - 1, place = 1; i >= 0; i--, place *= 10)
        weights[i] = -place;
    nonet_state_sum(facts, constraint_cells(p, c), weights, c->count, 0);
}

static void draw(sketch *s, const constraint *c)
{
    enum { RADIUS = 39, PEN = 5 };
    const cell_id *cells = constraint_cells(s->puzzle, c);
    nonet_shape pen = round_pen(s, INK_SHAFT, PEN);
    cell_id shaft[MOST_CELLS];
    int count = c->count - c->bulb;

    /* The line's first cell is not summed, so it is drawn from the bulb wherever that cell is. */
    shaft[0] = cells[c->bulb - 1];
    for (int i = 0; i < c->bulb; i++)
        shaft[0] = cells[i] == cells[c->bulb] ? cells[i] : shaft[0];
    memcpy(shaft + 1, cells + c->bulb + 1, (size_t)(count - 1) * sizeof *shaft);
    int beyond = s->puzzle->clues[shaft[count - 1]] ? 42 : 14; /* the head keeps clear of a clue */
    nonet_sketch_line(s, shaft, count, pen, RADIUS, -beyond);
    point last = centre_of(s, shaft[count - 1]), before = centre_of(s, shaft[count - 2]);
    nonet_sketch_head(s, before, nonet_towards(last, before, -of_cell(s, beyond)), 17, pen);
    if (c->bulb == 1) {
        draw_circle(s->canvas, centre_of(s, cells[0]), of_cell(s, RADIUS), pen);
        return;
    }
    note_unusual(s, c);
    nonet_shape inside = round_pen(s, INK_PAPER, 2 * RADIUS - PEN);
    pen.width = inside.width + 2 * pen.width;
    nonet_sketch_line(s, cells, c->bulb, pen, 0, 0);
    nonet_sketch_line(s, cells, c->bulb, inside, 0, 0);
}

static line_state judge(const uint8_t *digits, int count)
{
    int rest = digits[0];

    for (int i = 1; i < count; i++)
        rest -= digits[i];
    return rest > 0 ? LINE_MAY_GROW : rest == 0 ? LINE_HOLDS : LINE_FAILS;
}

/* A bulb, and two or three cells. */
static int invent(invention *v)
{
    return nonet_invent_lines(v, &(line_style){RULE_ARROW, 3, 4, judge, .has_bulb = true});
}

const rule_entry nonet_rule_arrow = {
    .name = N_("arrow"),
    .key = "arrow",
    .shape = SHAPE_ARROW,
    .is_broken = is_broken,
    .state = state,
    .invent = invent,
    .draw = draw,
    .layer = LAYER_STROKES,
    .reminder = N_("The digits along an arrow add up to its bulb."),
    .genre = N_("Arrow"),
    .gist = N_("The digits along an arrow add up to the digit in its circle, and may repeat."),
    .unusual_gist = N_("The digits along an arrow add up to the number in its circle or oval, read "
                       "from the left or the top, and may repeat."),
};

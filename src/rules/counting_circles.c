/* A digit in one of the circles says how many of them hold it. */
#include "rules/checks.h"
#include "rules/sketch.h"
#include "rules/formula/formula.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    int times[LARGEST_SIZE + 1] = {0};

    (void)where;
    for (int i = 0; i < c->count; i++)
        times[digits[constraint_cells(p, c)[i]]]++;
    for (int digit = 1; digit <= p->size; digit++)
        if (times[digit] &&
            (times[digit] > value_of(p, digit) || times[digit] + times[0] < value_of(p, digit)))
            return true;
    return false;
}

static int64_t step(const machine *m, int64_t times, int place, int value)
{
    times += value == m->a;
    return times > m->a || (place == m->last && times && times < m->a) ? REJECT : times;
}

static void formulate(formula f, const constraint *c, const int *cells)
{
    for (int value = f.puzzle->board.lowest; value <= f.puzzle->board.highest; value++)
        nonet_put_machine(f, cells, c->count, (machine){step, .a = value});
}

static const tint colour = TINT("counting-circle", 0x707070, 0x70);

static void draw(sketch *s, const constraint *c)
{
    const cell_id *cells = constraint_cells(s->puzzle, c);

    for (int i = 0; i < c->count; i++)
        draw_circle(s->canvas, centre_of(s, cells[i]), of_cell(s, 36),
                    pen_of(s, ink_of(s, &colour), 2));
    nonet_sketch_tags(s, cells, c->count, NULL);
}

const rule_entry nonet_rule_counting_circles = {
    .name = N_("set of counting circles"),
    .key = "countingcircles",
    .shape = SHAPE_CELLS,
    .is_broken = is_broken,
    .formulate = formulate,
    .draw = draw,
    .layer = LAYER_STROKES,
    .reminder = N_("A digit in a counting circle says how many of those circles hold it."),
    .genre = N_("Counting Circles"),
    .gist = N_("A digit in a thin circle says how many circles with its letter hold that digit."),
    .in_app = {"Counting Circles", NULL,
               "A digit in a lone circle says how many circles of its colour hold that digit.",
               MARK_EACH, "◯"},
};

/* A rule that is data: its payload is a formula, and its cells are those that the formula names. */
#include <stdio.h>

#include "rules/checks.h"
#include "rules/sketch.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    (void)where;
    return !nonet_formula_holds(p, formula_of(p, c), digits);
}

static void formulate(formula f, const constraint *c, const int *cells)
{
    (void)cells;
    for (int i = 0; i < c->payload_count; i++)
        nonet_put_int(f, constraint_payload(f.puzzle, c)[i]);
}

typedef struct {
    sketch *s;
    int number;
} numbered_pen;

static void draw_stroke(void *user, const cell_id *cells, int count)
{
    static const tint inks[] = {TINT("custom", 0x9fd8cb, 0xd0), TINT("custom-2", 0xf3c58f, 0xc4),
                                TINT("custom-3", 0xc9b8ee, 0xdc), TINT("custom-4", 0xe3dc8c, 0xb8)};
    const numbered_pen *pen = user;
    char mark[16];

    snprintf(mark, sizeof mark, "#%d", pen->number);
    if (count > 1)
        nonet_sketch_lettered_line(pen->s, cells, count, &inks[(pen->number + 3) % 4], mark);
    else
        nonet_sketch_tags(pen->s, cells, 1, mark);
}

static void draw(sketch *s, const constraint *c)
{
    node_run run = formula_of(s->puzzle, c);

    nonet_for_each_stroke(run, draw_stroke,
                          &(numbered_pen){s, nonet_number_in_legend(&s->legend, run)});
}

const rule_entry nonet_rule_custom = {
    .name = N_("custom rule"),
    .key = "nonet_rules",
    .shape = SHAPE_FORMULA,
    .most_payload = MOST_PAYLOAD,
    .is_broken = is_broken,
    .formulate = formulate,
    .draw = draw,
    .layer = LAYER_BANDS,
    .genre = N_("Custom"),
    .gist = N_("Lines and cells marked with # and a number obey the setter's own rule of that "
               "number. A line is read from the end with the mark."),
    .in_app = {.name = "Nonet Rules"},
};

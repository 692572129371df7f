/* The second half of the cells repeats the first, in order. */
#include "rules/checks.h"
#include "rules/sketch.h"

static bool fits(int first, int second, int unused)
{
    (void)unused;
    return first == second;
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);

    for (int i = 0; i < c->count / 2; i++)
        if (nonet_misfits(p, cells[i], cells[i + c->count / 2], fits, 0, digits, where))
            return true;
    return false;
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    const cell_id *cells = constraint_cells(p, c);

    for (int i = 0; i < c->count / 2; i++)
        nonet_state_pair(facts, cells[i], cells[i + c->count / 2], fits, 0);
}

static const tint colour = TINT("clone", 0xd9d9d9, 0xd9);

/* Letters pair the cells, since two clones may touch or have one shape. */
static void draw(sketch *s, const constraint *c)
{
    const cell_id *cells = constraint_cells(s->puzzle, c);

    for (int i = 0; i < c->count; i++)
        draw_circle(s->canvas, centre_of(s, cells[i]), of_cell(s, 30),
                    pen_of(s, ink_of(s, &colour), 8));
    for (int i = 0; i < c->count / 2; i++)
        nonet_sketch_tags(s, (cell_id[]){cells[i], cells[i + c->count / 2]}, 2, NULL);
}

const rule_entry nonet_rule_clone = {
    .name = N_("clone"),
    .key = "clone",
    .shape = SHAPE_CLONE,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .layer = LAYER_STROKES,
    .reminder = N_("Clones hold the same digits in the same places."),
    .genre = N_("Clone"),
    .gist = N_("Cells with a pale ring and the same letter hold the same digit."),
    .in_app = {.gist = "Grey areas of one shape hold the same digits in the same places."},
};

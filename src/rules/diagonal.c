/* No digit repeats on a long diagonal: the one that rises to the right, or the one that falls. */
#include "rules/checks.h"
#include "rules/sketch.h"

static void list_cells(const nonet_puzzle *p, const constraint *c, cell_id *cells)
{
    for (int row = 0; row < p->size; row++)
        cells[row] =
            (cell_id)(row * p->size + (c->rule == RULE_DIAGONAL_UP ? p->size - 1 - row : row));
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    cell_id cells[LARGEST_SIZE];

    list_cells(p, c, cells);
    return nonet_repeats(cells, p->size, digits, where);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    cell_id cells[LARGEST_SIZE];

    list_cells(p, c, cells);
    nonet_state_distinct(facts, cells, p->size);
}

static const tint colour = TINT("diagonal", 0x62b8e6, 0xa8);

static void draw(sketch *s, const constraint *c)
{
    int side = s->puzzle->size * s->cell_side, start = c->rule == RULE_DIAGONAL_UP ? side : 0;
    point from = moved(s->corner, 0, start), to = moved(s->corner, side, side - start);

    draw_line(s->canvas, nonet_towards(from, to, of_cell(s, 4)),
              nonet_towards(to, from, of_cell(s, 4)), pen_of(s, ink_of(s, &colour), 5));
}

const rule_entry nonet_rule_diagonal_up = {
    .name = N_("rising diagonal"),
    .key = "diagonal+",
    .shape = SHAPE_FLAG,
    .needs_square = true,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .layer = LAYER_STROKES,
    .genre = N_("Diagonal"),
    .gist = N_("No digit repeats along a marked diagonal."),
};

const rule_entry nonet_rule_diagonal_down = {
    .name = N_("falling diagonal"),
    .key = "diagonal-",
    .shape = SHAPE_FLAG,
    .needs_square = true,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .layer = LAYER_STROKES,
    .genre = N_("Diagonal"),
    .gist = N_("No digit repeats along a marked diagonal."),
};

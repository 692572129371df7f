/* No digit repeats on a long diagonal: the one that rises to the right, or the one that falls. */
#include "rules/checks.h"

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

const rule_entry nonet_rule_diagonal_up = {
    .name = N_("rising diagonal"),
    .key = "diagonal+",
    .shape = SHAPE_FLAG,
    .is_broken = is_broken,
    .state = state,
};

const rule_entry nonet_rule_diagonal_down = {
    .name = N_("falling diagonal"),
    .key = "diagonal-",
    .shape = SHAPE_FLAG,
    .is_broken = is_broken,
    .state = state,
};

#include "rules/pairs.h"

enum { MOST_PAIRS = 4 * MOST_CELLS };

static int list_steps(const nonet_puzzle *p, const constraint *c, cell_id pairs[][2])
{
    const cell_id *cells = constraint_cells(p, c);
    int count = 0;

    for (; count + 1 < c->count; count++) {
        pairs[count][0] = cells[count];
        pairs[count][1] = cells[count + 1];
    }
    return count;
}

static int list_neighbours(const nonet_puzzle *p, const pair_rule *rule, cell_id pairs[][2])
{
    uint8_t excused[MOST_CELLS] = {0}; /* a bit for each move from the cell */
    const nonet_board *b = &p->board;
    int count = 0;

    for (int i = 0; i < constraint_count(p); i++) {
        const constraint *c = constraint_at(p, i);
        if (rule->excusing.has[c->rule]) {
            const cell_id *cells = constraint_cells(p, c);
            int first = cells[cells[1] < cells[0]], second = cells[cells[1] > cells[0]];
            excused[first] |= (uint8_t)((neighbour_of(b, first, 0, 1) == second) |
                                        (neighbour_of(b, first, 1, 0) == second) << 1);
        }
    }
    for (int cell = 0; cell < b->cell_count; cell++) {
        cell_place at = place_of(b, cell);
        for (int i = 0; i < rule->move_count; i++) {
            int other =
                board_cell(b, at.row + rule->moves[i].down, at.column + rule->moves[i].right);
            if (other != ABSENT && !(excused[cell] >> i & 1)) {
                pairs[count][0] = (cell_id)cell;
                pairs[count++][1] = (cell_id)other;
            }
        }
    }
    return count;
}

/* Returns how many pairs the constraint covers. */
static int list_pairs(const nonet_puzzle *p, const constraint *c, const pair_rule *rule,
                      cell_id pairs[][2])
{
    return rule->move_count ? list_neighbours(p, rule, pairs) : list_steps(p, c, pairs);
}

static int tested_value(const nonet_puzzle *p, const constraint *c, const pair_rule *rule)
{
    return value_or(c, rule->usual_value_in ? rule->usual_value_in(p) : rule->usual_value);
}

bool nonet_pairs_misfit(const nonet_puzzle *p, const constraint *c, const pair_rule *rule,
                        const uint8_t *digits, breach *where)
{
    pair_test *fits = rule->fits;
    cell_id pairs[MOST_PAIRS][2];
    int count = list_pairs(p, c, rule, pairs), value = tested_value(p, c, rule);

    for (int i = 0; i < count; i++)
        if (fits ? nonet_misfits(p, pairs[i][0], pairs[i][1], fits, value, digits, where)
                 : nonet_repeats(pairs[i], 2, digits, where))
            return true;
    return false;
}

void nonet_state_pairs(const nonet_puzzle *p, const constraint *c, const pair_rule *rule,
                       fact_list *facts)
{
    pair_test *fits = rule->fits;
    cell_id pairs[MOST_PAIRS][2];
    int count = list_pairs(p, c, rule, pairs), value = tested_value(p, c, rule);

    for (int i = 0; i < count; i++)
        if (fits)
            nonet_state_pair(facts, pairs[i][0], pairs[i][1], fits, value);
        else
            nonet_state_distinct(facts, pairs[i], 2);
}

#include "rules/checks.h"

static bool clash_at(int first, int second, breach *where)
{
    where->count = 2;
    where->cells[0] = (cell_id)first;
    where->cells[1] = (cell_id)second;
    return true;
}

bool nonet_repeats(const cell_id *cells, int count, const uint8_t *digits, breach *where)
{
    uint32_t seen = 0, again = 0; /* bit 0 is for the empty cells */

    for (int i = 0; i < count; i++) {
        again |= seen & 1u << digits[cells[i]];
        seen |= 1u << digits[cells[i]];
    }
    for (int i = 0; i < count && again > 1; i++)
        for (int j = i + 1; j < count && (again & ~1u) >> digits[cells[i]] & 1; j++)
            if (digits[cells[i]] == digits[cells[j]] && cells[i] != cells[j])
                return clash_at(cells[i], cells[j], where);
    return false;
}

bool nonet_misfits(int first, int second, pair_test *fits, int value, const uint8_t *digits,
                   breach *where)
{
    return digits[first] && digits[second] && !fits(digits[first], digits[second], value) &&
           clash_at(first, second, where);
}

bool nonet_has_repeats(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                       breach *where)
{
    return nonet_repeats(constraint_cells(p, c), c->count, digits, where);
}

sum_range nonet_sum_range(const nonet_puzzle *p, const cell_id *cells, int count,
                          const uint8_t *digits)
{
    sum_range sum = {0, 0};

    for (int i = 0; i < count; i++) {
        sum.least += digits[cells[i]] ? digits[cells[i]] : 1;
        sum.most += digits[cells[i]] ? digits[cells[i]] : p->size;
    }
    return sum;
}

bool nonet_misses_total(const nonet_puzzle *p, const constraint *c, const uint8_t *digits)
{
    sum_range sum = nonet_sum_range(p, constraint_cells(p, c), c->count, digits);

    return c->value < sum.least || c->value > sum.most;
}

bool nonet_steps_misfit(const nonet_puzzle *p, const constraint *c, pair_test *fits, int value,
                        const uint8_t *digits, breach *where)
{
    const cell_id *cells = constraint_cells(p, c);

    for (int i = 1; i < c->count; i++)
        if (nonet_misfits(cells[i - 1], cells[i], fits, value, digits, where))
            return true;
    return false;
}

void nonet_state_steps(const nonet_puzzle *p, const constraint *c, pair_test *fits, int value,
                       fact_list *facts)
{
    const cell_id *cells = constraint_cells(p, c);

    for (int i = 1; i < c->count; i++)
        nonet_state_pair(facts, cells[i - 1], cells[i], fits, value);
}

/* Returns how many pairs the rule covers. */
static int list_neighbours(const nonet_puzzle *p, const neighbour_rule *rule, cell_id pairs[][2])
{
    uint8_t excused[MOST_CELLS] = {0}; /* a bit for each move from the cell */
    int size = p->size, count = 0;

    for (int i = 0; i < constraint_count(p); i++) {
        const constraint *c = constraint_at(p, i);
        if (rule->excusing >> c->rule & 1) {
            const cell_id *cells = constraint_cells(p, c);
            int gap = abs(cells[0] - cells[1]);
            excused[cells[cells[1] < cells[0]]] |= gap == 1 ? 1 : gap == size ? 2 : 0;
        }
    }
    for (int cell = 0; cell < p->cell_count; cell++)
        for (int i = 0; i < rule->move_count; i++) {
            int row = cell / size + rule->moves[i].down,
                column = cell % size + rule->moves[i].right;
            if (row < size && column >= 0 && column < size && !(excused[cell] >> i & 1)) {
                pairs[count][0] = (cell_id)cell;
                pairs[count++][1] = (cell_id)(row * size + column);
            }
        }
    return count;
}

bool nonet_neighbours_misfit(const nonet_puzzle *p, const neighbour_rule *rule, int value,
                             const uint8_t *digits, breach *where)
{
    cell_id pairs[4 * MOST_CELLS][2];
    int count = list_neighbours(p, rule, pairs);

    for (int i = 0; i < count; i++)
        if (rule->fits ? nonet_misfits(pairs[i][0], pairs[i][1], rule->fits, value, digits, where)
                       : nonet_repeats(pairs[i], 2, digits, where))
            return true;
    return false;
}

void nonet_state_neighbours(const nonet_puzzle *p, const neighbour_rule *rule, int value,
                            fact_list *facts)
{
    cell_id pairs[4 * MOST_CELLS][2];
    int count = list_neighbours(p, rule, pairs);

    for (int i = 0; i < count; i++)
        if (rule->fits)
            nonet_state_pair(facts, pairs[i][0], pairs[i][1], rule->fits, value);
        else
            nonet_state_distinct(facts, pairs[i], 2);
}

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

bool nonet_misfits(const nonet_puzzle *p, int first, int second, pair_test *fits, int value,
                   const uint8_t *digits, breach *where)
{
    return digits[first] && digits[second] &&
           !fits(value_of(p, digits[first]), value_of(p, digits[second]), value) &&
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
        sum.least += value_of(p, digits[cells[i]] ? digits[cells[i]] : 1);
        sum.most += value_of(p, digits[cells[i]] ? digits[cells[i]] : p->size);
    }
    return sum;
}

bool nonet_misses_total(const nonet_puzzle *p, const constraint *c, const uint8_t *digits)
{
    sum_range sum = nonet_sum_range(p, constraint_cells(p, c), c->count, digits);

    return c->value < sum.least || c->value > sum.most;
}

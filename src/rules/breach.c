/* Finding what filled cells break, and saying so. */
#include "rules/pairs.h"

bool nonet_is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                     breach *where)
{
    const rule_entry *rule = nonet_rules[c->rule];

    return rule->is_broken ? rule->is_broken(p, c, digits, where)
                           : nonet_pairs_misfit(p, c, rule->pairs, digits, where);
}

bool nonet_find_breach(const nonet_puzzle *p, const uint8_t *digits, breach *where)
{
    cell_id cells[LARGEST_SIZE];

    where->constraint = -1;
    for (where->house = 0; where->house < 3 * p->size; where->house++)
        if (nonet_repeats(cells, nonet_house_cells(p, where->house, cells), digits, where))
            return true;
    where->house = -1;
    for (int cell = 0; cell < p->cell_count; cell++)
        if (digits[cell] && !(p->candidates[cell] & mask_of(digits[cell]))) {
            where->count = 1;
            where->cells[0] = (cell_id)cell;
            return true;
        }
    where->count = 0;
    for (where->constraint = 0; where->constraint < constraint_count(p); where->constraint++) {
        const constraint *c = constraint_at(p, where->constraint);
        if (!nonet_is_broken(p, c, digits, where))
            continue;
        if (where->count == 0)
            where->count = nonet_different_cells(constraint_cells(p, c), c->count, where->cells);
        return true;
    }
    return false;
}

static void add_cells(const nonet_puzzle *p, const breach *where, buffer *text)
{
    for (int i = 0; i < where->count; i++) {
        buffer_add_text(text, i == 0 ? "" : i + 1 < where->count ? ", " : " and ");
        buffer_add_text(text, nonet_name_cell(p->size, where->cells[i]).text);
    }
}

void nonet_describe_breach(const nonet_puzzle *p, const uint8_t *digits, const breach *where,
                           buffer *text)
{
    int digit = digits[where->cells[0]];

    if (where->constraint >= 0) {
        const constraint *c = constraint_at(p, where->constraint);
        nonet_print(text, "the %s", nonet_rules[c->rule]->name);
        if (c->value != NO_VALUE)
            nonet_print(text, " of %d", c->value);
        buffer_add_text(text, " is broken at ");
    }
    add_cells(p, where, text);
    if (where->house >= 0) {
        buffer_add_text(text, " are both ");
        buffer_add_number(text, digit);
        buffer_add_text(text, " in ");
        buffer_add_text(text, nonet_name_house_of(p, where->house).text);
    } else if (where->constraint < 0) {
        nonet_print(text, " is %d, which is not among its candidates", digit);
    }
}

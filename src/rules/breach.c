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
    house_list house;

    where->constraint = -1;
    for (int count = house_count(p), i = 0; i < count; i++) {
        nonet_list_house(p, where->house = i, &house);
        if (nonet_repeats(house.cells, house.count, digits, where))
            return true;
    }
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

static const char *message_for(const nonet_puzzle *p, const breach *where)
{
    if (where->house >= 0)
        return N_("{cells} are both {digit} in {house}");
    if (where->constraint < 0)
        return N_("{cells} is {digit}, which is not among its candidates");
    return constraint_at(p, where->constraint)->value == NO_VALUE
               ? N_("the {rule} is broken at {cells}")
               : N_("the {rule} of {value} is broken at {cells}");
}

void nonet_describe_breach(const nonet_puzzle *p, const uint8_t *digits, const breach *where,
                           voice v)
{
    const constraint *c = where->constraint >= 0 ? constraint_at(p, where->constraint) : NULL;
    size_t start = v.text->size;

    for (int i = 0; i < where->count; i++) {
        tell_joint(v, i == 0, i == where->count - 1, JOINT_AND);
        buffer_add_text(v.text, nonet_name_cell(&p->board, where->cells[i]).text);
    }
    char *cells = nonet_take_back(v, start);
    if (c) {
        TELL(v, message_for(p, where), "cells", cells, "value", NUMBER(c->value), "rule",
             nonet_in(v.language, nonet_rules[c->rule]->name));
    } else {
        char symbol[2] = {symbol_of(p->symbols, digits[where->cells[0]])};
        if (where->house >= 0)
            nonet_tell_house(v, p, where->house);
        TELL(v, message_for(p, where), "cells", cells, "digit", symbol, "house",
             nonet_take_phrase(v, start).text);
    }
    free(cells);
}

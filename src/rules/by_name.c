#include "rules/by_name.h"

#define refuse(...) nonet_fail(why, NONET_ERROR_ARGUMENT, __VA_ARGS__)

const char *nonet_name_of_rule(int rule)
{
    return rule == RULE_NEGATIVE_RATIO ? "negative-ratio"
           : rule == RULE_NEGATIVE_XV  ? "negative-xv"
                                       : nonet_rules[rule]->key;
}

int nonet_find_rule(slice name)
{
    for (int rule = 0; rule < RULE_COUNT; rule++)
        if (spells(name, nonet_name_of_rule(rule)))
            return rule;
    return spells(name, "disjoint") ? RULE_DISJOINT : -1;
}

static int take_values(constraint *c, const int *values, int count, message *why)
{
    const rule_entry *rule = nonet_rules[c->rule];
    int most = rule->shape == SHAPE_DIGITS ? MOST_LISTED_DIGITS : 1;

    if (count > most)
        return refuse("'%s' was given %d values, and takes at most %d", rule->key, count, most);
    for (int i = 0; i < count; i++) {
        if (values[i] < (most > 1) || values[i] > (most > 1 ? LARGEST_SIZE : MOST_VALUE))
            return refuse("%d is out of range as a value of '%s'", values[i], rule->key);
        if (most > 1)
            c->digits[i] = (uint8_t)values[i];
        else
            c->value = values[i];
    }
    return NONET_OK;
}

/* An arrow's line starts in the bulb, so the bulb's last cell is named again. */
static int join_arrow(constraint *c, cell_id *cells, message *why)
{
    c->bulb = c->value == NO_VALUE ? 1 : c->value;
    c->value = NO_VALUE;
    if (c->bulb < 1 || c->bulb >= c->count)
        return refuse("an arrow needs a bulb, and a cell beyond it");
    memmove(cells + c->bulb, cells + c->bulb - 1, (size_t)(++c->count - c->bulb) * sizeof *cells);
    return NONET_OK;
}

int nonet_add_by_name(nonet_puzzle *p, slice name, const int *cells, int cell_count,
                      const int *values, int value_count, message *why)
{
    constraint c = {.rule = nonet_find_rule(name), .value = NO_VALUE, .count = cell_count};
    cell_id ids[MOST_CELLS + 1];
    int status;

    if (spells(name, "diagonal") || spells(name, "windoku")) {
        if (cell_count || value_count)
            return refuse("a rule of the whole grid takes no cells or values");
        if (spells(name, "windoku"))
            return nonet_add_windows(p, why);
        status = nonet_add_flag(p, RULE_DIAGONAL_UP, why);
        return status < 0 ? status : nonet_add_flag(p, RULE_DIAGONAL_DOWN, why);
    }
    if (c.rule < 0)
        return refuse("unknown rule '%.*s'", (int)(length_of(name) < 40 ? length_of(name) : 40),
                      (const char *)name.at);
    if (cell_count > MOST_CELLS)
        return refuse("a constraint has at most %d cells", MOST_CELLS);
    for (int i = 0; i < cell_count; i++) {
        if (cells[i] < 0 || cells[i] >= p->cell_count)
            return refuse("cell %d is outside the grid, whose cells are 0 to %d", cells[i],
                          p->cell_count - 1);
        ids[i] = (cell_id)cells[i];
    }
    status = take_values(&c, values, value_count, why);
    if (status == NONET_OK && nonet_rules[c.rule]->shape == SHAPE_ARROW)
        status = join_arrow(&c, ids, why);
    return status < 0 ? status : nonet_add_constraint(p, c, ids, why);
}

int nonet_add_listed_rules(nonet_puzzle *p, slice list, message *why)
{
    int status = NONET_OK;

    while (!is_empty(list) && status >= 0)
        status = nonet_add_by_name(p, trim(take_until(&list, ',')), NULL, 0, NULL, 0, why);
    return status;
}

const char *nonet_rule_of_puzzle(const nonet_puzzle *p, int index)
{
    if (!nonet_has_usual_boxes(p) && index-- == 0)
        return "regions";
    for (int rule = 0; constraint_count(p) && rule < RULE_COUNT; rule++)
        if (nonet_has_rule(p, (rule_id)rule) && index-- == 0)
            return nonet_name_of_rule(rule);
    return index == 0 && nonet_has_limited_cells(p) ? "candidates" : NULL;
}

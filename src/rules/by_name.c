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
    return spells(name, "disjoint")       ? RULE_DISJOINT
           : spells(name, "greater-than") ? RULE_GREATER_THAN
                                          : -1;
}

static int take_values(constraint *c, const int *values, int count, message *why)
{
    const rule_entry *rule = nonet_rules[c->rule];

    if (rule->most_payload) {
        c->payload_count = count;
        return NONET_OK;
    }
    if (count > 1)
        return refuse("'%s' was given %d values, and takes at most 1", rule->key, count);
    if (count && (*values < 0 || *values > MOST_VALUE))
        return refuse("%d is out of range as a value of '%s'", *values, rule->key);
    c->value = count ? *values : NO_VALUE;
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

/* ---- Words for several constraints, or for none ---- */

static int add_diagonals(nonet_puzzle *p, message *why)
{
    int status = nonet_add_flag(p, RULE_DIAGONAL_UP, why);

    return status < 0 ? status : nonet_add_flag(p, RULE_DIAGONAL_DOWN, why);
}

static int drop_boxes(nonet_puzzle *p, message *why)
{
    if (!nonet_is_latin(p) && !nonet_height_of_boxes(p))
        return refuse("a latin square has no regions, and this puzzle has its own");
    memset(p->regions, NO_REGION, sizeof p->regions);
    p->boxes_are_assumed = false;
    return NONET_OK;
}

static int make_samurai(nonet_puzzle *p, message *why)
{
    if (nonet_is_samurai(&p->board))
        return NONET_OK;
    if (!nonet_is_classic(p) || clue_count(p) || nonet_has_limited_cells(p))
        return refuse("a samurai has %d cells, and this puzzle has %d",
                      nonet_samurai_board.cell_count, p->cell_count);
    nonet_set_board(p, &nonet_samurai_board);
    return NONET_OK;
}

static const struct {
    const char *name;
    int (*apply)(nonet_puzzle *p, message *why);
} shorthands[] = {{"diagonal", add_diagonals},
                  {"windoku", nonet_add_windows},
                  {"latin", drop_boxes},
                  {"samurai", make_samurai}};

int nonet_add_by_name(nonet_puzzle *p, slice name, const int *cells, int cell_count,
                      const int *values, int value_count, message *why)
{
    constraint c = {.rule = nonet_find_rule(name), .value = NO_VALUE, .count = cell_count};
    cell_id ids[MOST_CELLS + 1];
    int status;

    for (size_t i = 0; i < sizeof shorthands / sizeof *shorthands; i++)
        if (spells(name, shorthands[i].name))
            return cell_count || value_count
                       ? refuse("a rule of the whole grid takes no cells or values")
                       : shorthands[i].apply(p, why);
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
    return status < 0 ? status : nonet_add_constraint(p, c, ids, values, why);
}

void nonet_list_constraint(const nonet_puzzle *p, const constraint *c, nonet_constraint *listed)
{
    listed->rule = nonet_name_of_rule(c->rule);
    listed->cell_count = 0;
    for (int i = 0; i < c->count; i++)
        if (!c->bulb || i != c->bulb)
            listed->cells[listed->cell_count++] = constraint_cells(p, c)[i];
    listed->value_count = c->payload_count ? c->payload_count : c->bulb > 1 || c->value != NO_VALUE;
    listed->values = c->payload_count ? constraint_payload(p, c) : c->bulb ? &c->bulb : &c->value;
}

int nonet_add_listed_rules(nonet_puzzle *p, slice list, message *why)
{
    int status = contains(list, "samurai") ? make_samurai(p, why) : NONET_OK; /* the board first */

    while (!is_empty(list) && status >= 0)
        status = nonet_add_by_name(p, trim(take_until(&list, ',')), NULL, 0, NULL, 0, why);
    return status;
}

const char *nonet_rule_of_puzzle(const nonet_puzzle *p, int index)
{
    if (!is_ordinary(&p->board) && index-- == 0)
        return nonet_is_samurai(&p->board) ? "samurai" : "board";
    if (!nonet_has_usual_boxes(p) && index-- == 0)
        return "regions";
    for (int rule = 0; constraint_count(p) && rule < RULE_COUNT; rule++)
        if (nonet_has_rule(p, (rule_id)rule) && index-- == 0)
            return nonet_name_of_rule(rule);
    return index == 0 && nonet_has_limited_cells(p) ? "candidates" : NULL;
}

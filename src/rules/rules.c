/* The table of rules, and the checks on a constraint as it is added. */
#include "rules/rules.h"
#include "rules/formula/formula.h"

#define AS_RULE_ENTRY(id, name) [id] = &nonet_rule_##name,
const rule_entry *const nonet_rules[RULE_COUNT] = {EACH_RULE(AS_RULE_ENTRY)};

enum { LONGEST_BULB = 4 };

static const struct {
    int fewest, most;
    bool may_revisit;
} shapes[] = {
    [SHAPE_FLAG] = {0, 0, false},
    [SHAPE_NEGATIVE] = {0, 0, false},
    [SHAPE_CELL] = {1, 1, false},
    [SHAPE_PAIR] = {2, 2, false},
    [SHAPE_CELLS] = {1, MOST_CELLS, false},
    [SHAPE_DIGITS] = {1, MOST_CELLS, false},
    [SHAPE_DIAGONAL] = {1, LARGEST_SIZE, false},
    [SHAPE_OUTSIDE] = {1, LARGEST_SIZE, false},
    [SHAPE_ARROW] = {1, MOST_CELLS, true},
    [SHAPE_LINE] = {1, MOST_CELLS, true},
    [SHAPE_CLONE] = {2, MOST_CELLS, true},
    [SHAPE_PARTS] = {1, MOST_CELLS, true},
    [SHAPE_FORMULA] = {1, MOST_CELLS, true},
};

#define REFUSE(...) nonet_fail(why, NONET_ERROR_ARGUMENT, __VA_ARGS__)

static bool is_inside(int size, int row, int column)
{
    return row >= 0 && row < size && column >= 0 && column < size;
}

/* Whether the cells run from edge to edge in steps of (down, right). */
static bool crosses_grid(int size, const cell_id *cells, int count, int down, int right)
{
    int row = cells[0] / size, column = cells[0] % size;

    if (is_inside(size, row - down, column - right))
        return false;
    for (int i = 0; i < count; i++, row += down, column += right)
        if (!is_inside(size, row, column) || cells[i] != row * size + column)
            return false;
    return !is_inside(size, row, column);
}

static bool is_straight(int size, const cell_id *cells, int count, bool diagonal)
{
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++)
            if (abs(down) + abs(right) == 1 + diagonal &&
                crosses_grid(size, cells, count, down, right))
                return true;
    return false;
}

static int check_cells(const nonet_puzzle *p, const constraint *c, const cell_id *cells,
                       message *why)
{
    const rule_entry *rule = nonet_rules[c->rule];
    int fewest = shapes[rule->shape].fewest, most = shapes[rule->shape].most;
    bool is_ray = rule->shape == SHAPE_DIAGONAL || rule->shape == SHAPE_OUTSIDE;
    int different = shapes[rule->shape].may_revisit ? c->bulb : c->count;

    if ((rule->needs_square || is_ray) && !is_square(&p->board))
        return nonet_fail(why, NONET_ERROR_UNSUPPORTED, "the %s needs one square grid", rule->name);
    if (c->count < fewest || c->count > most)
        return REFUSE("the %s has %d cell%s, and should have %s%d", rule->name, c->count,
                      c->count == 1 ? "" : "s",
                      fewest == most      ? ""
                      : c->count < fewest ? "at least "
                                          : "at most ",
                      c->count < fewest ? fewest : most);
    if (rule->shape == SHAPE_CLONE && c->count % 2)
        return REFUSE("the clone's two parts should have as many cells");
    for (int i = 0; i < c->count; i++) {
        if (cells[i] >= p->cell_count)
            return REFUSE("the %s has a cell outside the grid", rule->name);
        for (int j = 0; j < i && i < different; j++)
            if (cells[i] == cells[j])
                return REFUSE("the %s names %s twice", rule->name,
                              nonet_name_cell(&p->board, cells[i]).text);
    }
    if (is_ray && !is_straight(p->size, cells, c->count, rule->shape == SHAPE_DIAGONAL))
        return REFUSE("the %s at %s is not along a whole %s", rule->name,
                      nonet_name_cell(&p->board, cells[0]).text,
                      rule->shape == SHAPE_DIAGONAL ? "diagonal" : "row or column");
    return NONET_OK;
}

static int check_bulb(const nonet_puzzle *p, const constraint *c, message *why)
{
    if (nonet_rules[c->rule]->shape != SHAPE_ARROW)
        return c->bulb ? REFUSE("the %s has no bulb", nonet_rules[c->rule]->name) : NONET_OK;
    if (c->bulb < 1 || c->bulb > LONGEST_BULB)
        return REFUSE("the arrow's bulb has %d cells, and should have 1 to %d", c->bulb,
                      LONGEST_BULB);
    if (c->bulb > 1 && p->board.highest > 9)
        return nonet_fail(why, NONET_ERROR_UNSUPPORTED,
                          "an arrow's bulb of several cells needs digits of 9 at most");
    return c->count < c->bulb + 2 ? REFUSE("the arrow has no cell beyond its bulb") : NONET_OK;
}

static int check_values(const nonet_puzzle *p, const constraint *c, const int *payload,
                        message *why)
{
    const rule_entry *rule = nonet_rules[c->rule];

    if (c->payload_count > rule->most_payload)
        return REFUSE("the %s lists %d numbers, and may list at most %d", rule->name,
                      c->payload_count, rule->most_payload);
    for (int i = 0; i < c->payload_count && rule->shape == SHAPE_DIGITS; i++)
        if (payload[i] < p->board.lowest || payload[i] > p->board.highest)
            return REFUSE("the %s lists %d, and the digits are %d to %d", rule->name, payload[i],
                          p->board.lowest, p->board.highest);
    if (c->value == NO_VALUE)
        return rule->value < VALUE_NEEDED ? NONET_OK : REFUSE("the %s needs a value", rule->name);
    if (rule->value == VALUE_NONE)
        return REFUSE("the %s takes no value", rule->name);
    if (rule->value == VALUE_LETTER && c->value != 5 && c->value != 10)
        return REFUSE("the %s is %d, and should be 10 (X) or 5 (V)", rule->name, c->value);
    if (c->value < rule->least_value || c->value > MOST_VALUE)
        return REFUSE("the %s has the value %d, which should be from %d to %d", rule->name,
                      c->value, rule->least_value, MOST_VALUE);
    return NONET_OK;
}

static int compare_cells(const void *a, const void *b)
{
    return *(const cell_id *)a - *(const cell_id *)b;
}

int nonet_add_constraint(nonet_puzzle *p, constraint c, const cell_id *cells, const int *payload,
                         message *why)
{
    if (c.rule < 0 || c.rule >= RULE_COUNT)
        return REFUSE("there is no such rule");
    cell_id named[MOST_CELLS];
    if (nonet_rules[c.rule]->shape == SHAPE_FORMULA) {
        if (!payload || !c.payload_count)
            return REFUSE("the custom rule says nothing");
        node_run run = {payload, payload + c.payload_count};
        if (nonet_check_formula(p, run, why) < 0)
            return NONET_ERROR_ARGUMENT;
        c.count = nonet_formula_cells(run, named);
        cells = named;
    }
    int error = check_cells(p, &c, cells, why);
    error = error ? error : check_bulb(p, &c, why);
    error = error ? error : check_values(p, &c, payload, why);
    if (error || (c.count == 0 && nonet_has_rule(p, (rule_id)c.rule)))
        return error;
    c.first = (int)COUNT(&p->cells, cell_id);
    c.first_payload = (int)COUNT(&p->payloads, int);
    if (constraint_count(p) == MOST_CONSTRAINTS)
        return REFUSE("a puzzle may have at most %d constraints", MOST_CONSTRAINTS);
    if (c.first + c.count > MOST_CONSTRAINT_CELLS)
        return REFUSE("a puzzle's constraints may name at most %d cells in all",
                      MOST_CONSTRAINT_CELLS);
    if (c.first_payload + c.payload_count > MOST_PAYLOAD)
        return REFUSE("a puzzle's constraints may list at most %d numbers in all", MOST_PAYLOAD);

    if (payload && c.payload_count)
        buffer_add_item(&p->payloads, payload, (size_t)c.payload_count * sizeof *payload);
    cell_id *its_cells = buffer_extend(&p->cells, (size_t)c.count * sizeof *cells);
    constraint *added =
        its_cells && !p->payloads.failed ? buffer_extend(&p->constraints, sizeof c) : NULL;
    if (!added)
        return (int)nonet_noted(why, NONET_ERROR_MEMORY);
    *added = c;
    if (nonet_rules[c.rule]->shape == SHAPE_FORMULA)
        nonet_mend_labels(ITEMS(&p->payloads, int) + c.first_payload, c.payload_count);
    for (int i = 0; i < c.count; i++)
        its_cells[i] = cells[i];
    if (c.bulb > 1)
        qsort(its_cells, (size_t)c.bulb, sizeof *cells, compare_cells);
    return NONET_OK;
}

int nonet_add_formula(nonet_puzzle *p, const buffer *written, message *why)
{
    if (written->failed)
        return REFUSE("the rule is too large: it may take %d states and %d numbers", MOST_STATES,
                      MOST_PAYLOAD);
    return nonet_add_constraint(
        p, (constraint){RULE_CUSTOM, NO_VALUE, .payload_count = (int)COUNT(written, int)},
        &(cell_id){0}, ITEMS(written, int), why);
}

int nonet_add_flag(nonet_puzzle *p, rule_id rule, message *why)
{
    return nonet_add_constraint(p, (constraint){.rule = (int)rule, .value = NO_VALUE},
                                &(cell_id){0}, NULL, why);
}

int nonet_add_windows(nonet_puzzle *p, message *why)
{
    int size = p->size, side = nonet_box_height(size), error = NONET_OK;
    constraint window = {.rule = RULE_EXTRA_REGION, .value = NO_VALUE, .count = size};
    cell_id cells[LARGEST_SIZE] = {0};

    if (!is_square(&p->board))
        return REFUSE("windoku needs one square grid");
    if (side * side != size)
        return REFUSE("windoku needs a size of 4, 9, 16 or 25, not %d", size);
    for (int top = 1; top + side < size; top += side + 1)
        for (int left = 1; left + side < size && !error; left += side + 1) {
            for (int i = 0; i < size; i++)
                cells[i] = (cell_id)((top + i / side) * size + left + i % side);
            error = nonet_add_constraint(p, window, cells, NULL, why);
        }
    return error;
}

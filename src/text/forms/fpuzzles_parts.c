/* The values and the constraints of f-puzzles' JSON. */
#include "text/forms/fpuzzles_parts.h"

bool nonet_is_among(const fpuzzles *f, const json_node *key, const char *words)
{
    for (const char *end; (end = strchr(words, ' ')); words = end + 1)
        if ((size_t)(end - words) == key->length &&
            memcmp(words, text_of_node(f->tree, key).at, key->length) == 0)
            return true;
    return false;
}

/* Beyond any limit, it stops counting. */
static int take_number(slice *text)
{
    int number = -1;

    for (; !is_empty(*text) && is_digit(*text->at); text->at++)
        number =
            number > MOST_VALUE ? MOST_VALUE + 1 : 10 * (number > 0) * number + *text->at - '0';
    return number;
}

int nonet_whole_number(const fpuzzles *f, const json_node *value)
{
    slice text = trim(text_of_node(f->tree, value));
    int number = take_number(&text);

    return is_empty(text) || spells(text, ".0") ? number : -1;
}

key_name nonet_excerpt(const fpuzzles *f, const json_node *node)
{
    return nonet_name_key(is_one_of(node->type, "[{")
                              ? slice_of(node->type == '[' ? "[...]" : "{...}")
                              : text_of_node(f->tree, node));
}

/* ---- One constraint ---- */

typedef struct {
    fpuzzles *f;
    const rule_entry *rule;
    const json_node *cell, *cells, *lines, *value, *values, *direction, *copy;
    constraint c;
    cell_id ids[MOST_CELLS];
    int payload[LARGEST_SIZE];
} item;

#define FAULT(it, format, ...) REFUSED((it)->f, "%s: " format, (it)->rule->key, __VA_ARGS__)

/* "R4C5". The row and the column come out counting from 0. */
static bool read_place(const item *it, const json_node *name, int *row, int *column)
{
    slice text = text_of_node(it->f->tree, name);

    *row = starts_with(text, "r") && text.at++ ? take_number(&text) - 1 : -2;
    *column = starts_with(text, "c") && text.at++ ? take_number(&text) - 1 : -2;
    return (*row >= -1 && *column >= -1 && is_empty(text)) ||
           FAULT(it, "'%s' is not the name of a cell, such as R1C1",
                 nonet_excerpt(it->f, name).text);
}

static bool is_inside(int size, int row, int column)
{
    return row >= 0 && row < size && column >= 0 && column < size;
}

static bool take_cell(item *it, const json_node *name)
{
    const nonet_board *b = &it->f->puzzle->board;
    slice text = text_of_node(it->f->tree, name);
    int row, column, cell = starts_with(text, "x") ? nonet_find_cell(b, text) : ABSENT;

    if (cell == ABSENT && !read_place(it, name, &row, &column))
        return false;
    if (cell == ABSENT && (cell = board_cell(b, row, column)) == ABSENT)
        return FAULT(it, "%s is outside the %dx%d grid", nonet_excerpt(it->f, name).text, b->rows,
                     b->columns);
    if (it->c.count == MOST_CELLS)
        return FAULT(it, "an item may name at most %d cells", MOST_CELLS);
    it->ids[it->c.count++] = (cell_id)cell;
    return true;
}

static bool take_cells(item *it, const json_node *list)
{
    if (!list || list->type != '[')
        return FAULT(it, "an item has no list of %s", "cells");
    FOR_EACH_ITEM (name, list)
        if (!take_cell(it, name))
            return false;
    return true;
}

/* The row, column or diagonal that a clue outside the grid looks along. */
static bool take_ray(item *it)
{
    int size = it->f->puzzle->size, row, column;

    if (!is_square(&it->f->puzzle->board))
        return FAULT(it, "it needs %s", "one square grid");
    if (!read_place(it, it->cell, &row, &column))
        return false;
    int down = (row < 0) - (row == size), right = (column < 0) - (column == size);
    if (it->rule->shape == SHAPE_DIAGONAL) {
        if (!it->direction || !nonet_is_among(it->f, it->direction, "UL UR DL DR "))
            return FAULT(it, "the direction at %s is not UL, UR, DL or DR",
                         nonet_excerpt(it->f, it->cell).text);
        down = text_of_node(it->f->tree, it->direction).at[0] == 'D' ? 1 : -1;
        right = text_of_node(it->f->tree, it->direction).at[1] == 'R' ? 1 : -1;
    }
    if (is_inside(size, row, column) || !is_inside(size, row + down, column + right))
        return FAULT(it, "%s is not just outside the grid and facing it",
                     nonet_excerpt(it->f, it->cell).text);
    while (is_inside(size, row += down, column += right))
        it->ids[it->c.count++] = (cell_id)(row * size + column);
    if (it->rule->shape != SHAPE_DIAGONAL || says_nothing(it->cells))
        return true;

    int count = it->c.count;
    if (!take_cells(it, it->cells))
        return false;
    bool agrees = it->c.count == 2 * count &&
                  memcmp(it->ids, it->ids + count, (size_t)count * sizeof *it->ids) == 0;
    it->c.count = count;
    return agrees || FAULT(it, "the cells listed are not the diagonal from %s",
                           nonet_excerpt(it->f, it->cell).text);
}

static bool take_value(item *it)
{
    if (says_nothing(it->value) ||
        (it->c.rule == RULE_CAGE && node_spells(it->f->tree, it->value, "?")))
        return true;
    if (it->rule->value == VALUE_LETTER) {
        it->c.value = nonet_is_among(it->f, it->value, "X x ") ? 10 : 5;
        return nonet_is_among(it->f, it->value, "X x V v ") ||
               FAULT(it, "the value '%s' is neither X nor V", nonet_excerpt(it->f, it->value).text);
    }
    int value = nonet_whole_number(it->f, it->value);
    bool is_sum = it->c.rule == RULE_CAGE || it->c.rule == RULE_LITTLE_KILLER;
    it->c.value = value == 0 && is_sum ? NO_VALUE : value;
    return (value >= 0 && value <= MOST_VALUE) ||
           FAULT(it, "the value '%s' is not a whole number from 0 to %d",
                 nonet_excerpt(it->f, it->value).text, MOST_VALUE);
}

static bool take_digits(item *it)
{
    const nonet_board *b = &it->f->puzzle->board;

    if (says_nothing(it->values))
        return true;
    if (it->values->type != '[' || count_items(it->values) > it->rule->most_payload)
        return FAULT(it, "'values' is not a list of at most %d digits", it->rule->most_payload);
    FOR_EACH_ITEM (value, it->values) {
        int digit = nonet_whole_number(it->f, value);
        if (digit < b->lowest || digit > b->highest)
            return FAULT(it, "'%s' is not a digit from %d to %d", nonet_excerpt(it->f, value).text,
                         b->lowest, b->highest);
        it->payload[it->c.payload_count++] = digit;
    }
    return true;
}

static bool add(item *it)
{
    message why;

    return nonet_add_constraint(it->f->puzzle, it->c, it->ids, it->payload, &why) == NONET_OK ||
           REFUSED(it->f, "%s", why.text);
}

static bool add_lines(item *it)
{
    it->c.bulb = it->c.count;
    if (!it->lines || it->lines->type != '[')
        return FAULT(it, "an item has no list of %s", "lines");
    FOR_EACH_ITEM (line, it->lines) {
        it->c.count = it->c.bulb;
        if (!take_cells(it, line) || !add(it))
            return false;
    }
    return true;
}

static bool add_parts(item *it)
{
    if (!it->lines || it->lines->type != '[')
        return FAULT(it, "an item has no list of %s", "lines");
    FOR_EACH_ITEM (line, it->lines) {
        if (it->c.count > 0 && it->c.count < MOST_CELLS) {
            it->ids[it->c.count] = it->ids[it->c.count - 1];
            it->c.count++;
        }
        int start = it->c.count;
        if (!take_cells(it, line))
            return false;
        if (length_of_part(it->ids + start, it->c.count - start) != it->c.count - start)
            return FAULT(it, "a line is empty, or %s", "stays in one cell");
    }
    return add(it);
}

static bool sort_members(item *it, const json_node *object)
{
    const json_tree *t = it->f->tree;

    it->cell = it->cells = it->lines = it->value = it->values = it->direction = it->copy = NULL;
    if (object->type != '{')
        return FAULT(it, "'%s' is not an object", nonet_excerpt(it->f, object).text);
    FOR_EACH_KEY (key, object) {
        const json_node **place =
            node_spells(t, key, "cells")                                          ? &it->cells
            : node_spells(t, key, "value")                                        ? &it->value
            : node_spells(t, key, "lines")                                        ? &it->lines
            : node_spells(t, key, "cell")                                         ? &it->cell
            : node_spells(t, key, "values")                                       ? &it->values
            : node_spells(t, key, "direction")                                    ? &it->direction
            : it->rule->shape == SHAPE_CLONE && node_spells(t, key, "cloneCells") ? &it->copy
                                                                                  : NULL;
        if (place && *place)
            return FAULT(it, "an item has '%s' twice", nonet_excerpt(it->f, key).text);
        if (place)
            *place = key + 1;
        else if (!nonet_is_among(it->f, key,
                                 "outlineC fontC baseC width fromConstraint isNewConstraint ") &&
                 key[1].type != 'n')
            return FAULT(it, "the key '%s' is not supported", nonet_excerpt(it->f, key).text);
    }
    return true;
}

static bool read_item(item *it, const json_node *object)
{
    if (!sort_members(it, object) || !take_value(it) || !take_digits(it))
        return false;
    if ((it->rule->value >= VALUE_NEEDED && it->c.value == NO_VALUE) ||
        (it->rule->shape == SHAPE_DIGITS && !it->c.payload_count)) {
        it->f->has_blank_xv |= it->c.rule == RULE_XV && !says_nothing(it->cells);
        return true;
    }
    switch (it->rule->shape) {
    case SHAPE_CELL:
        return it->cell ? take_cell(it, it->cell) && add(it)
                        : FAULT(it, "an item has no '%s'", "cell");
    case SHAPE_DIAGONAL:
    case SHAPE_OUTSIDE:
        return it->cell ? take_ray(it) && add(it) : FAULT(it, "an item has no '%s'", "cell");
    case SHAPE_ARROW:
        return take_cells(it, it->cells) && add_lines(it);
    case SHAPE_CLONE:
        return take_cells(it, it->cells) && take_cells(it, it->copy) &&
               (count_items(it->cells) == count_items(it->copy) ||
                FAULT(it, "'cells' and '%s' differ in length", "cloneCells")) &&
               add(it);
    case SHAPE_PARTS:
        return add_parts(it);
    case SHAPE_LINE:
        return add_lines(it);
    default:
        return take_cells(it, it->cells) && add(it);
    }
}

bool nonet_read_constraints(fpuzzles *f, rule_id rule, const json_node *list)
{
    item it = {.f = f, .rule = nonet_rules[rule]};

    if (list->type != '[')
        return REFUSED(f, "'%s' is not a list", it.rule->key);
    FOR_EACH_ITEM (object, list) {
        it.c = (constraint){.rule = (int)rule, .value = NO_VALUE};
        if (!read_item(&it, object))
            return false;
    }
    return true;
}

bool nonet_traces_line(const fpuzzles *f, const json_node *names)
{
    const nonet_puzzle *p = f->puzzle;

    for (int i = 0; i < constraint_count(p) && names->type == '['; i++) {
        const constraint *c = constraint_at(p, i);
        int same = 0;
        if (!nonet_rules[c->rule]->in_app.colour || c->count != count_items(names))
            continue;
        FOR_EACH_ITEM (name, names)
            same += spells(text_of_node(f->tree, name),
                           nonet_name_cell(&p->board, constraint_cells(p, c)[same]).text);
        if (same == c->count)
            return true;
    }
    return false;
}

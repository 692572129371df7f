/* The arguments of an item of ISS's notation, and what it says as constraints. */
#include <stdarg.h>
#include <stdio.h>

#include "text/forms/iss_parts.h"
#include "text/loose/beside.h"

void nonet_iss_fault(iss *r, const char *format, ...)
{
    char text[160];
    va_list values;

    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    if (is_sound(r))
        nonet_refuse(r->record, "item %d (.%s): %s", r->number, nonet_name_key(r->type).text, text);
}

int nonet_iss_number(iss *r, slice text, int least, int most)
{
    bool is_negative = starts_with(text, "-");
    int size = number_of((slice){text.at + is_negative, text.end});
    int number = is_negative ? -size : size;

    if (size >= 0 && number >= least && number <= most)
        return number;
    nonet_iss_fault(r, "'%s' is not a number from %d to %d", nonet_name_key(text).text, least,
                    most);
    return least;
}

const cell_group *nonet_iss_group(iss *r, slice prefix)
{
    for (int i = 0; i < r->group_count; i++)
        if (spells(prefix, r->groups[i].prefix))
            return &r->groups[i];
    nonet_iss_fault(r, "there are no cells named '%s'", nonet_name_key(prefix).text);
    return r->groups;
}

const cell_group *nonet_iss_group_of(const iss *r, int cell)
{
    const cell_group *group = r->groups;

    while (cell >= group->first + group->count)
        group++;
    return group;
}

int nonet_iss_neighbour(const iss *r, int cell, int down, int right)
{
    const cell_group *g = nonet_iss_group_of(r, cell);
    int column = (cell - g->first) % g->columns + right;
    int place = cell - g->first + down * g->columns + right;

    return column < 0 || column >= g->columns || place < 0 || place >= g->count ? ABSENT
                                                                                : g->first + place;
}

static int find_cell(iss *r, slice name)
{
    if (length_of(name) == 4 && lower_case(name.at[0]) == 'r' && lower_case(name.at[2]) == 'c')
        return board_cell(&r->puzzle->board, digit_value(name.at[1], 36) - 1,
                          digit_value(name.at[3], 36) - 1);
    slice prefix = take_all(&name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    for (const cell_group *g = r->groups + 1; g < r->groups + r->group_count; g++) {
        int number = is_empty(name) && g->count == 1 ? 1 : number_of(name);
        if (spells(prefix, g->prefix) && number >= 1 && number <= g->count)
            return g->first + number - 1;
    }
    return ABSENT;
}

int nonet_iss_cell(iss *r, slice name)
{
    int cell = find_cell(r, name);

    if (cell == ABSENT)
        nonet_iss_fault(r, "there is no cell '%s'", nonet_name_key(name).text);
    else if (r->moved_group && (nonet_iss_group_of(r, cell) != r->moved_group ||
                                (cell = nonet_iss_neighbour(r, cell, r->down, r->right)) == ABSENT))
        nonet_iss_fault(r, "a copy of %s is outside its grid", nonet_name_key(name).text);
    return is_sound(r) ? cell : 0;
}

static void add_cell(iss *r, slice name, bool has_breaks)
{
    if (r->count == MOST_CELLS - 1)
        nonet_iss_fault(r, "it may name at most %d cells", MOST_CELLS - 1);
    else
        r->cells[r->count++] =
            has_breaks && spells(name, "-") ? LINE_BREAK : nonet_iss_cell(r, name);
}

bool nonet_iss_cells(iss *r, int fewest, bool has_breaks)
{
    for (r->count = 0; !is_empty(r->arguments) && is_sound(r);)
        add_cell(r, take_argument(r), has_breaks);
    if (r->count < fewest)
        nonet_iss_fault(r, "it needs at least %d cell%s", fewest, fewest == 1 ? "" : "s");
    return is_sound(r);
}

bool nonet_iss_next_list(iss *r, slice *label, bool has_breaks)
{
    for (r->count = 0; !is_empty(r->arguments) && is_sound(r);) {
        if (r->count && is_one_of(*r->arguments.at, "_~"))
            break;
        slice word = take_argument(r);
        if (starts_with(word, "_"))
            *label = (slice){word.at + 1, word.end};
        else if (!is_empty(word))
            add_cell(r, word, has_breaks);
    }
    return r->count && is_sound(r);
}

void nonet_iss_line(iss *r, int side, int index)
{
    const nonet_board *b = &r->puzzle->board;

    r->count = side % 2 ? b->rows : b->columns;
    for (int i = 0; i < r->count; i++) {
        int along = side < 2 ? i : r->count - 1 - i;
        r->cells[i] = side % 2 ? board_cell(b, along, index) : board_cell(b, index, along);
    }
}

/* In an Or, the constraint is added only for as long as it takes to write it as a formula. */
void nonet_iss_rule(iss *r, constraint c, const int *payload)
{
    nonet_puzzle *p = r->puzzle;
    const rule_entry *rule = nonet_rules[c.rule];
    cell_id cells[MOST_CELLS];
    message why;

    c.count = r->count;
    for (int i = 0; i < c.count; i++)
        cells[i] = (cell_id)r->cells[i];
    if (!is_sound(r))
        return;
    if (rule->shape == SHAPE_OUTSIDE && !is_square(&p->board)) {
        rule->formulate(r->f, &c, r->cells);
    } else if (r->choices && !c.count) {
        nonet_iss_fault(r, "a rule of the whole grid is not supported in an Or");
    } else if (nonet_add_constraint(p, c, cells, payload, &why) < 0) {
        nonet_iss_fault(r, "%s", why.text);
    } else if (r->choices) {
        nonet_formulate(r->f, constraint_at(p, constraint_count(p) - 1));
        nonet_remove_constraint(p, constraint_count(p) - 1);
    }
}

void nonet_unescape_iss(slice text, buffer *out)
{
    for (; !is_empty(text); text.at++) {
        bool is_escape = *text.at == '%' && length_of(text) > 2 &&
                         digit_value(text.at[1], 16) >= 0 && digit_value(text.at[2], 16) >= 0;
        buffer_add_byte(out, is_escape ? (uint8_t)(16 * digit_value(text.at[1], 16) +
                                                   digit_value(text.at[2], 16))
                                       : *text.at);
        text.at += is_escape ? 2 : 0;
    }
}

void nonet_iss_end_rule(iss *r, slice label)
{
    buffer words = {0};
    message why;

    if (r->choices || !is_sound(r) || !(r->f.out->size || r->f.out->failed))
        return;
    nonet_unescape_iss(is_empty(label) ? r->type : label, &words);
    slice text = contents(&words);
    if (length_of(text) > LONGEST_RULE_LABEL)
        for (text.end = text.at + LONGEST_RULE_LABEL;
             !is_empty(text) && (*text.end & 0xc0) == 0x80;)
            text.end--;
    nonet_put_label(r->f, text);
    if (nonet_add_formula(r->puzzle, r->f.out, &why) < 0)
        nonet_iss_fault(r, "%s", why.text);
    buffer_clear(r->f.out);
    free(words.bytes);
}

int nonet_iss_box_rows(const nonet_board *b, int size)
{
    for (int small = 4; small >= 2; small--) {
        int large = size / small;
        if (size % small || large < small)
            continue;
        if (b->rows % small == 0 && b->columns % large == 0)
            return small;
        if (b->rows % large == 0 && b->columns % small == 0)
            return large;
    }
    return 0;
}

#include "text/loose/cell_list.h"

#include <stdio.h>

static void note_group(placed_fault *group, unsigned digits, int64_t line)
{
    uint8_t text[DIGITS], *end = text;

    for (; digits; digits &= digits - 1)
        *end++ = (uint8_t)('0' + lowest_digit(digits));
    group->line = line;
    nonet_explain_word((slice){text, end}, 0, &group->cause);
}

void nonet_add_digits(cell_list *list, digit_set digits, int64_t line)
{
    if (is_several(digits) && !list->group.line)
        note_group(&list->group, digits, line);
    list->has_blank |= !digits;
    if (list->count < CELLS)
        list->cells[list->count] = digits;
    list->count += list->count < LONGEST_RECORD;
}

bool nonet_add_word(cell_list *list, slice word, int64_t line)
{
    digit_set digits;
    bool readable = nonet_read_cell(word, &digits);
    placed_fault *fault = readable ? &list->group : &list->fault;

    if ((!readable || is_several(digits)) && !fault->line) {
        fault->line = line;
        nonet_explain_word(word, 0, &fault->cause);
    }
    bool is_odd = length_of(word) == 1 && may_be_odd_blank(*word.at);
    add_odd_blanks(&list->odd, is_odd ? (odd_blank){*word.at, false, 1}
                                      : (odd_blank){.is_mixed = !readable || !digits});
    nonet_add_digits(list, readable ? digits : 0, line);
    return readable;
}

void nonet_add_cells(cell_list *list, const cell_list *more)
{
    if (!list->fault.line)
        list->fault = more->fault;
    if (!list->group.line)
        list->group = more->group;
    add_odd_blanks(&list->odd, more->odd);
    for (int i = 0; i < more->count && i < CELLS; i++)
        nonet_add_digits(list, more->cells[i], 0);
}

void nonet_note_row_width(placed_fault *fault, int width, int64_t line)
{
    if (width == 9 || fault->line)
        return;
    fault->line = line;
    snprintf(fault->cause.text, sizeof fault->cause.text, "row has %d cell%s, expected 9", width,
             width == 1 ? "" : "s");
}

void nonet_break_row(cell_list *list, int64_t line)
{
    int width = list->count - list->count_at_break;

    if (width == 0)
        return;
    list->count_at_break = list->count;
    list->whole_rows += width == 9;
    nonet_note_row_width(&list->odd_row, width, line);
}

static const placed_fault *first_fault(const cell_list *list)
{
    /* A flat list may be wrapped at any width. If that is mostly nine, its lines are rows. */
    if (list->odd_row.line && list->whole_rows >= MOST_ROWS)
        return &list->odd_row;
    if (list->fault.line && !is_proved(list->odd))
        return &list->fault;
    return list->group.line && list->has_blank ? &list->group : NULL;
}

void nonet_finish_list(const cell_list *list, reading *r)
{
    const placed_fault *fault = first_fault(list);

    if (fault && (list->count < 2 * CELLS || fault == &list->odd_row)) {
        r->line = fault->line;
        nonet_refuse(r, "%s", fault->cause.text);
    } else if (list->count != CELLS) {
        nonet_refuse_cell_count(r, list->count, "");
    } else {
        nonet_set_cells(list->cells, r);
    }
}

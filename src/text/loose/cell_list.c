#include "text/loose/cell_list.h"

#include <stdio.h>

#include "text/loose/spelling.h"

void nonet_add_sign(cell_list *list, sign s, int64_t line)
{
    list->first_line = list->count ? list->first_line : line;
    if (list->count < MOST_CELLS) {
        list->signs[list->count] = s;
        list->lines[list->count] = (uint16_t)(line - list->first_line);
    }
    list->count += list->count < LONGEST_RECORD;
}

sign nonet_add_word(cell_list *list, slice word, int64_t line)
{
    sign s = nonet_sign_of(word);

    if (s.glyph == SIGN_BAD && !list->fault.line) {
        list->fault.line = line;
        nonet_explain_word(word, 0, &list->fault.cause);
    }
    nonet_add_sign(list, s, line);
    return s;
}

void nonet_add_run(cell_list *list, slice run, int64_t line)
{
    for (; !is_empty(run); run.at++)
        nonet_add_sign(list, sign_of_glyph(*run.at), line);
}

void nonet_add_cells(cell_list *list, const cell_list *more)
{
    if (!list->fault.line)
        list->fault = more->fault;
    for (int i = 0; i < more->count && i < MOST_CELLS; i++)
        nonet_add_sign(list, more->signs[i], more->first_line + more->lines[i]);
}

void nonet_note_row_width(placed_fault *fault, int width, int size, int64_t line)
{
    if (width == size || fault->line)
        return;
    fault->line = line;
    snprintf(fault->cause.text, sizeof fault->cause.text, "row has %d cell%s, expected %d", width,
             width == 1 ? "" : "s", size);
}

void nonet_break_row(cell_list *list, int64_t line)
{
    int width = list->count - list->count_at_break;

    if (width == 0)
        return;
    list->count_at_break = list->count;
    list->nines += width == DIGITS;
    nonet_note_row_width(&list->odd_row, width, DIGITS, line);
}

int nonet_size_with(size_t cells)
{
    for (size_t size = SMALLEST_SIZE; size <= LARGEST_SIZE && size * size <= cells; size++)
        if (size * size == cells)
            return (int)size;
    return 0;
}

void nonet_refuse_cell_count(const scope *s, reading *r, int count, const char *hint)
{
    int size = nonet_size_with((size_t)count), wanted = expected_size(s) * expected_size(s);

    if (size && !is_expected(s, size))
        nonet_refuse(r, "%d cells, expected %d; " SAY_THE_SIZE, count, wanted, size, size, size);
    else
        nonet_refuse(r, "%d cell%s, expected %d%s%s", count, count == 1 ? "" : "s", wanted,
                     s->size || count < CELLS + CELLS / 2     ? ""
                     : abs(count - SAMURAI_CELLS) < CELLS / 2 ? ", or 369 for a samurai"
                     : count > MOST_CELLS + CELLS / 2         ? " or 729"
                                                              : ", 144, 256 or 625",
                     hint);
}

static bool tell_fault(const placed_fault *fault, reading *r)
{
    if (fault->line) {
        r->line = fault->line;
        nonet_refuse(r, "%s", fault->cause.text);
    }
    return fault->line;
}

void nonet_read_grid(scope *s, const cell_list *list, int size, reading *r)
{
    if (!tell_fault(&list->fault, r))
        nonet_spell_puzzle(s, list, size, r);
}

void nonet_hand_in_samurai(scope *s, const uint8_t *clues, reading *r)
{
    nonet_puzzle *p = nonet_borrow_board(s, &nonet_samurai_board);

    memcpy(p->clues, clues, SAMURAI_CELLS);
    nonet_hand_in_puzzle(p, r);
}

static bool is_samurai_sign(sign s)
{
    return s.number == NO_NUMBER ? is_unwritten(s) || is_one_of(s.glyph, SAMURAI_BLANKS)
                                 : s.number <= DIGITS;
}

static void read_samurai(scope *s, const cell_list *list, reading *r)
{
    uint8_t clues[SAMURAI_CELLS];

    for (int cell = 0; cell < SAMURAI_CELLS; cell++) {
        sign own = list->signs[cell];
        clues[cell] = own.number == NO_NUMBER ? 0 : own.number;
        if (!is_samurai_sign(own)) {
            nonet_refuse(r, "%s of the samurai is not a digit or a blank",
                         nonet_name_cell(&nonet_samurai_board, cell).text);
            return;
        }
    }
    nonet_hand_in_samurai(s, clues, r);
}

bool nonet_read_padded_samurai(scope *s, const cell_list *list, reading *r)
{
    const nonet_board *b = &nonet_samurai_board;
    uint8_t clues[SAMURAI_CELLS], highest = 0;

    if (list->count != b->rows * b->columns || list->fault.line || expected_size(s) != DIGITS)
        return false;
    for (int place = 0; place < list->count; place++) {
        sign own = list->signs[place];
        int cell = board_cell(b, place / b->columns, place % b->columns);
        uint8_t digit = own.number == NO_NUMBER ? 0 : own.number;
        if (!is_samurai_sign(own) || (cell == ABSENT && digit))
            return false;
        if (cell != ABSENT)
            highest |= clues[cell] = digit;
    }
    if (highest)
        nonet_hand_in_samurai(s, clues, r);
    return highest;
}

void nonet_read_list(scope *s, const cell_list *list, reading *r)
{
    int size = nonet_size_with((size_t)list->count);

    if (list->count == SAMURAI_CELLS && expected_size(s) == DIGITS) {
        if (!tell_fault(&list->fault, r))
            read_samurai(s, list, r);
        return;
    }
    if (nonet_read_padded_samurai(s, list, r))
        return;
    /* A flat list may be wrapped at any width. If that is mostly nine, its lines are rows. */
    if (list->nines > DIGITS / 2 && !s->size && tell_fault(&list->odd_row, r))
        return;
    if (size && (is_expected(s, size) || !s->size))
        nonet_read_grid(s, list, size, r);
    if (size && is_expected(s, size))
        return;
    r->lacks_size = r->puzzle != NULL;
    if (list->count >= 2 * CELLS || !tell_fault(&list->fault, r))
        nonet_refuse_cell_count(s, r, list->count, "");
}

int nonet_read_map(const cell_list *list, cell_map *map)
{
    int size = map->size = list->fault.line ? 0 : nonet_size_with((size_t)list->count);
    uint8_t ways[MOST_CELLS];
    uint16_t members[UINT8_MAX + 1] = {0};
    int labels = 0;

    for (int cell = 0; cell < size * size; cell++) {
        sign s = list->signs[cell];
        map->labels[cell] = s.number != NO_NUMBER ? s.number
                            : is_letter(s.glyph)  ? letter_label(s.glyph)
                                                  : NO_NUMBER;
        labels += members[map->labels[cell]]++ == 0;
        if (map->labels[cell] == NO_NUMBER || members[map->labels[cell]] > size)
            return 0;
    }
    for (int cell = 0; cell < size * size; cell++)
        ways[cell] =
            (uint8_t)((cell % size && map->labels[cell] == map->labels[cell - 1]) * OPEN_LEFT |
                      (cell >= size && map->labels[cell] == map->labels[cell - size]) * OPEN_UP);
    return size && nonet_find_areas(size, ways, map->areas) == labels ? labels : 0;
}

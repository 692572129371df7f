#include "text/loose/samurai.h"

#include <stdio.h>

#define PADDING SAMURAI_BLANKS "#"

enum { SIDE = 21, TELLING_ROWS = 7, PAD = UINT8_MAX };

/* Returns how many cells the line has, or -1 if it has something else. A sheet's empty field is
 * one. */
static int list_row(slice glyphs, uint8_t cells[SIDE])
{
    int separator = has_byte(glyphs, ',') ? ',' : has_byte(glyphs, ';') ? ';' : '\t', count = 0;
    bool is_sheet = count_bytes(glyphs, separator) == SIDE - 1;

    for (bool is_filled = false;; glyphs.at++) {
        int glyph = is_empty(glyphs) ? separator : *glyphs.at;
        bool is_gap = is_sheet && glyph == separator && !is_filled;
        if (is_gap || is_digit(glyph) || is_one_of(glyph, PADDING)) {
            if (count == SIDE)
                return -1;
            cells[count++] = (uint8_t)(is_digit(glyph) ? glyph - '0' : glyph == '#' ? PAD : 0);
            is_filled = true;
        } else if (!is_one_of(glyph, " \t,;|[]")) {
            return -1;
        }
        is_filled &= glyph != separator;
        if (is_empty(glyphs))
            return count;
    }
}

/* The row may have only its own cells, or be padded out on the left or on both sides. */
static bool place_row(samurai_rows *s, const uint8_t *cells, int count)
{
    const nonet_board *b = &nonet_samurai_board;
    int own = SIDE - mask_size(b->absent[s->rows]),
        last = mask_highest(~b->absent[s->rows] & mask_up_to(SIDE));
    bool is_padded = count == SIDE || count == last;

    if (count != own && !is_padded)
        return false;
    for (int column = 0, next = 0; next < count; column++) {
        int cell = board_cell(b, s->rows, column),
            digit = cell != ABSENT || is_padded ? cells[next++] : 0;
        if (cell == ABSENT ? digit && digit != PAD : digit == PAD)
            return false;
        if (cell != ABSENT)
            s->clues[cell] = (uint8_t)digit;
    }
    return true;
}

bool nonet_is_surely_samurai(const samurai_rows *s)
{
    return s->rows >= TELLING_ROWS;
}

samurai_answer nonet_offer_samurai_line(samurai_rows *s, slice glyphs, int64_t line)
{
    uint8_t cells[SIDE];

    if (s->is_replayed || s->lines.size > LONGEST_RECORD ||
        (!s->rows && length_of(glyphs) < 2 * (size_t)DIGITS))
        return SAMURAI_NOT;
    bool is_layout =
        has_only(glyphs, s->has_dashes && !has_byte(glyphs, '+') ? " \t|=" : " \t|=+-") &&
        count_bytes(glyphs, '\t') != SIDE - 1;
    int count = is_layout ? 0 : list_row(glyphs, cells);
    /* Empty rows would fit a 21x21 as well. */
    bool starts_empty = !s->rows && !has_any_of(glyphs, "123456789") && count == SIDE;
    if (is_layout ? !s->rows : starts_empty || !place_row(s, cells, count)) {
        if (!nonet_is_surely_samurai(s) || count < 0)
            return SAMURAI_NOT;
        if (!s->fault.line)
            snprintf(s->fault.cause.text, sizeof s->fault.cause.text,
                     "samurai row %d has %d cells, expected %d", s->rows + 1, count,
                     SIDE - mask_size(nonet_samurai_board.absent[s->rows]));
        s->fault.line = s->fault.line ? s->fault.line : line;
    }
    if (!s->rows)
        s->first_line = s->latest_line = line;
    for (; s->latest_line + 1 < line; s->latest_line++)
        buffer_add_byte(&s->lines, '\n');
    s->latest_line = line;
    buffer_add(&s->lines, glyphs);
    buffer_add_byte(&s->lines, '\n');
    s->has_dashes |= !is_layout && has_byte(glyphs, '-');
    s->rows += !is_layout;
    return s->rows == SIDE ? SAMURAI_WHOLE : SAMURAI_HELD;
}

void nonet_take_samurai(samurai_rows *s, scope *within, reading *r)
{
    begin_reading(r, s->fault.line ? s->fault.line : s->first_line);
    if (s->fault.line)
        nonet_refuse(r, "%s", s->fault.cause.text);
    else if (s->rows < SIDE)
        nonet_refuse(r, "the samurai has %d rows, expected %d", s->rows, SIDE);
    else
        nonet_hand_in_samurai(within, s->clues, r);
    within->failed |= s->lines.failed;
    free(s->lines.bytes);
    *s = (samurai_rows){0};
}

#include "text/loose/untidy.h"

#include "text/loose/prose.h"

#define POINTERS "*#-+@^"

enum {
    LONGEST_ROW = 256, /* in glyphs: nine full sets of candidates, widely spaced */
    MOST_POINTERS = 2  /* on one cell; more are blanks or ornament */
};

static bool parse_whole(slice glyphs, grid_row *row)
{
    nonet_parse_row(glyphs, row);
    return is_whole_row(row);
}

/* Whether the symbol is the blank is settled with the other rows. */
static bool parse_with_odd_blank(slice glyphs, grid_row *row)
{
    odd_blank odd = nonet_find_odd_blanks(glyphs, " \t,;|");
    uint8_t dotted[LONGEST_ROW];

    if (odd.is_mixed || !odd.count || (!has_digit(glyphs) && odd.count != DIGITS))
        return false;
    for (size_t i = 0; i < length_of(glyphs); i++)
        dotted[i] = glyphs.at[i] == odd.symbol ? '.' : glyphs.at[i];
    if (!parse_whole((slice){dotted, dotted + length_of(glyphs)}, row))
        return false;
    row->odd = odd;
    row->blanks = (uint16_t)((row->blanks & ~BLANK_DOT) | BLANK_ODD);
    row->is_cut_off = false;
    return true;
}

/* As in "*1238" and "12-3". Some cell must have several digits: elsewhere -1 may be a blank. */
static bool parse_with_pointers(slice glyphs, grid_row *row)
{
    uint8_t bare[LONGEST_ROW], *end = bare;
    int pointers = 0;
    bool has_group = false;

    for (const uint8_t *at = glyphs.at; at < glyphs.end; at++) {
        bool is_pointer = is_one_of(*at, POINTERS);
        pointers = is_one_of(*at, " \t|") ? 0 : pointers + is_pointer;
        if (pointers > MOST_POINTERS)
            return false;
        if (!is_pointer)
            *end++ = *at;
    }
    if (end == bare + length_of(glyphs) || !parse_whole((slice){bare, end}, row))
        return false;
    for (int i = 0; i < row->width; i++)
        has_group |= is_several(row->cells[i]);
    return has_group && row->width == DIGITS && !row->blanks;
}

/* Where the first stretch between spaces starts that is not cells, a label or layout, or the end.
 */
static const uint8_t *start_of_words(slice glyphs)
{
    const uint8_t *start = glyphs.at;

    for (const uint8_t *at = glyphs.at; at < glyphs.end; at++) {
        if (is_space(*at))
            start = at + 1;
        else if (start - glyphs.at > DIGITS && !is_cell(*at) && !is_one_of(*at, "|!+=,;:"))
            return start;
    }
    return glyphs.end;
}

static bool parse_before(slice glyphs, const uint8_t *words, grid_row *row)
{
    slice right = {words, glyphs.end};

    return nonet_has_word(right) && !has_byte(right, '|') &&
           parse_whole((slice){glyphs.at, words}, row);
}

/* A sentence may start with nine digits too. So a first row needs a frame, or blanks and a gap. */
static bool parse_beside_words(slice glyphs, bool within_grid, grid_row *row)
{
    const uint8_t *frame_end = glyphs.end, *words = start_of_words(glyphs);

    while (frame_end > glyphs.at && frame_end[-1] != '|')
        frame_end--;
    if (parse_before(glyphs, frame_end, row))
        return true;
    return parse_before(glyphs, words, row) &&
           (within_grid || (row->blanks && (is_space(words[-2]) || words[-1] == '\t')));
}

bool nonet_parse_untidy_row(slice glyphs, bool within_grid, grid_row *row)
{
    grid_row tidy;

    if (length_of(glyphs) > LONGEST_ROW ||
        !(parse_with_pointers(glyphs, &tidy) || parse_with_odd_blank(glyphs, &tidy) ||
          parse_beside_words(glyphs, within_grid, &tidy)))
        return false;
    *row = tidy;
    return true;
}

bool nonet_is_untidy_ruler(slice glyphs)
{
    const uint8_t *words = start_of_words(glyphs);
    slice left = trim((slice){glyphs.at, words});

    return length_of(left) > DIGITS && nonet_is_ruler(left) && has_any_of(left, "+|") &&
           nonet_has_word((slice){words, glyphs.end});
}

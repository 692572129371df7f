#include "text/loose/cells.h"

#include <stdio.h>

#include "puzzle/names.h"
#include "text/loose/fold.h"
#include "text/syntax/plain_line.h"

static bool parts_words(uint8_t glyph)
{
    static const bool parts[256] = {
        [' '] = 1, ['\t'] = 1, ['\r'] = 1, ['\n'] = 1, [','] = 1, [';'] = 1, [':'] = 1, ['|'] = 1,
        ['!'] = 1, ['#'] = 1,  ['/'] = 1,  ['='] = 1,  ['&'] = 1, ['"'] = 1, ['`'] = 1, ['\''] = 1,
        ['('] = 1, [')'] = 1,  ['['] = 1,  [']'] = 1,  ['{'] = 1, ['}'] = 1, ['<'] = 1, ['>'] = 1};
    return parts[glyph];
}

slice nonet_take_word(slice *glyphs)
{
    const uint8_t *at = glyphs->at, *end = glyphs->end;

    while (at < end && parts_words(*at))
        at++;
    const uint8_t *start = at;
    while (end - at >= 16 && are_plain_cells(at))
        at += 16;
    while (at < end && !parts_words(*at))
        at++;
    glyphs->at = at;
    return (slice){start, at};
}

static bool read_glyph(int glyph, digit_set *digits)
{
    *digits = glyph >= '1' && glyph <= '9' ? digit_bit(glyph - '0') : 0;
    return is_cell(glyph);
}

/* 5. or 5.0 or 5,0 or 5E+00 or 5.000e+00 */
static bool is_whole_decimal(slice word)
{
    if (!is_digit(*word.at++))
        return false;
    if (is_one_of(*word.at, ".,"))
        for (word.at++; starts_with(word, "0");)
            word.at++;
    return is_empty(word) || spells(word, "e+00") || spells(word, "e+000") || spells(word, "e0");
}

/* Nine places, of which place n holds n or a blank. Returns the first that does not, or 0. */
static int read_places(const uint8_t *places, digit_set *digits)
{
    *digits = 0;
    for (int digit = 1; digit <= DIGITS; digit++) {
        if (places[digit - 1] == '0' + digit)
            *digits |= digit_bit(digit);
        else if (!is_blank(places[digit - 1]))
            return digit;
    }
    return 0;
}

static bool read_group(slice word, digit_set *digits)
{
    if (length_of(word) == DIGITS && read_places(word.at, digits) == 0)
        return *digits;
    for (*digits = 0; !is_empty(word); word.at++) {
        digit_set digit;
        if (!read_glyph(*word.at, &digit) || !digit || (*digits & digit))
            return false;
        *digits |= digit;
    }
    return true;
}

bool nonet_read_cell(slice word, digit_set *digits)
{
    size_t length = length_of(word);

    *digits = 0;
    if (length <= 1)
        return length == 0 || read_glyph(word.at[0], digits);
    if (is_whole_decimal(word))
        return read_glyph(word.at[0], digits);
    if (length == 2 && word.at[0] == 'u' && is_digit(word.at[1]))
        return read_glyph(word.at[1], digits);
    if (length == 5 && starts_with(word, "**") && is_digit(word.at[2]) &&
        spells((slice){word.at + 3, word.end}, "**"))
        return read_glyph(word.at[2], digits);
    return spells(word, "null") || spells(word, "none") || spells(word, "nil") ||
           spells(word, "nan") || read_group(word, digits);
}

void nonet_explain_word(slice word, size_t column, cell_fault *fault)
{
    const uint8_t *stray = word.at;
    char what[16] = "a symbol", where[24] = "";

    while (stray < word.end && is_cell(*stray))
        stray++;
    if (stray == word.end) {
        snprintf(fault->text, sizeof fault->text, "value %.*s%s is out of range",
                 length_of(word) > 12 ? 12 : (int)length_of(word), (const char *)word.at,
                 length_of(word) > 12 ? "..." : "");
        return;
    }
    if (*stray >= ' ' && *stray < 0x7f)
        snprintf(what, sizeof what, "'%c'", *stray);
    else if (*stray != GLYPH_SYMBOL)
        snprintf(what, sizeof what, *stray < 0x80 ? "a letter" : "byte 0x%02X", *stray);
    if (column)
        snprintf(where, sizeof where, " at column %u",
                 (unsigned)column + (unsigned)(stray - word.at));
    snprintf(fault->text, sizeof fault->text, "%.9s%.18s is not %s", what, where,
             *stray < 0x80 ? "a digit or a blank" : "UTF-8");
}

bool nonet_is_rounded(slice word)
{
    /* The exponent is from 50 to 89: that of 81 digits, less any leading zeros. */
    if (length_of(word) < strlen("4E+78") || !is_digit(word.at[0]) ||
        !is_one_of(word.end[-2], "5678") || !is_digit(word.end[-1]))
        return false;
    word.end -= 2;
    slice exponent = strip(word, "0123456789.,");
    return spells(exponent, "e+") || (spells(exponent, "e") && word.at[1] == '.');
}

bool nonet_is_cut_off(slice run)
{
    return has_byte(run, '0') && has_byte(run, '.') &&
           has_only((slice){find_byte(run, '.'), run.end}, ".");
}

void nonet_set_cells(const digit_set *cells, reading *r)
{
    for (int cell = 0; cell < CELLS; cell++) {
        r->grid[cell] =
            cells[cell] && !is_several(cells[cell]) ? (uint8_t)lowest_digit(cells[cell]) : 0;
        r->candidates[cell] = cells[cell];
        r->has_marks |= is_several(cells[cell]);
    }
}

void nonet_refuse_cell_count(reading *r, int count, const char *hint)
{
    for (int size = 4; size * size <= count; size++)
        r->other_size = size * size == count && size != DIGITS ? size : 0;
    if (count == 16 || count == 36 || count == 144 || count == 256 || count == 625)
        nonet_refuse(r, "%d cells; " ONLY_9X9, count);
    else
        nonet_refuse(r, "%d cell%s, expected 81%s%s", count, count == 1 ? "" : "s",
                     count > SUKAKU_PLACES / 2 ? " or 729" : "", hint);
}

static void read_sukaku(slice run, reading *r)
{
    digit_set cells[CELLS];

    for (int cell = 0; cell < CELLS; cell++) {
        int place = read_places(run.at + cell * DIGITS, &cells[cell]);
        if (place) {
            nonet_refuse(r, "729 cells, but not candidates: place %d of %s holds %c", place,
                         nonet_name_cell(DIGITS, cell).text, run.at[cell * DIGITS + place - 1]);
            return;
        }
    }
    nonet_set_cells(cells, r);
    r->has_marks = true;
}

/* Every glyph but a digit is a blank. */
static void set_digits(slice run, reading *r)
{
    for (int cell = 0; cell < CELLS; cell++)
        r->grid[cell] = is_digit(run.at[cell]) ? (uint8_t)(run.at[cell] - '0') : 0;
}

static bool may_have_lost_zeros(slice run)
{
    return length_of(run) < CELLS && length_of(run) >= NEAR_MISS && *run.at != '0' &&
           has_only(run, "0123456789");
}

odd_blank nonet_find_odd_blanks(slice glyphs, const char *layout)
{
    odd_blank odd = {0};

    for (; !is_empty(glyphs) && !odd.is_mixed; glyphs.at++)
        if (!is_one_of(*glyphs.at, "123456789") && !is_one_of(*glyphs.at, layout))
            add_odd_blanks(&odd, (odd_blank){*glyphs.at, !may_be_odd_blank(*glyphs.at), 1});
    return odd;
}

bool nonet_read_odd_run(slice glyphs, reading *r)
{
    if (length_of(glyphs) != CELLS)
        return false;
    odd_blank odd = nonet_find_odd_blanks(glyphs, "");
    /* A ruler may have a number in it, but not a row's worth of digits. */
    if (!is_proved(odd) || odd.count > CELLS - DIGITS)
        return false;
    set_digits(glyphs, r);
    return true;
}

void nonet_read_run(slice word, size_t column, reading *r)
{
    size_t length = length_of(word);
    cell_fault fault;

    if (length == CELLS && (read_plain_cells(word.at, r->grid) || nonet_read_odd_run(word, r)))
        return;
    if (nonet_is_rounded(word)) {
        nonet_refuse(r, "scientific notation: a spreadsheet has rounded the digits away; go back "
                        "to the original file, and import that column as text");
    } else if (!is_run(word)) {
        nonet_explain_word(word, column, &fault);
        nonet_refuse(r, "%s", fault.text);
    } else if (length == SUKAKU_PLACES) {
        read_sukaku(word, r);
    } else if (nonet_is_cut_off(word)) {
        nonet_refuse(r, "zeros, then final dots: a full stop, or a line cut off after %d cells",
                     (int)(find_byte(word, '.') - word.at));
    } else if (length != CELLS) {
        nonet_refuse_cell_count(
            r, (int)length,
            may_have_lost_zeros(word) ? " (a spreadsheet may have dropped leading zeros)" : "");
    } else {
        set_digits(word, r);
    }
}

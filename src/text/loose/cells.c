#include "text/loose/cells.h"

#include <stdio.h>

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

int nonet_count_words(slice glyphs)
{
    int count = 0;

    while (!is_empty(nonet_take_word(&glyphs)))
        count++;
    return count;
}

/* The whole number that 12, 5., 5,0 or 1.200e+01 is, or else NO_NUMBER. */
static int whole_number(slice word)
{
    slice whole = take_all(&word, "0123456789");
    slice point = take_all(&word, ".,"), fraction = take_all(&word, "0123456789");
    bool is_tens = spells(word, "e+01") && length_of(whole) == 1 && !is_empty(fraction);

    if (is_empty(whole) || length_of(whole) > 2 || length_of(point) > 1 ||
        !has_only((slice){fraction.at + is_tens, fraction.end}, "0") ||
        !(is_empty(word) || is_tens || is_among(word, "e+00 e+000 e0")))
        return NO_NUMBER;
    return is_tens ? 10 * number_of(whole) + *fraction.at - '0' : number_of(whole);
}

int nonet_read_places(const uint8_t *places, digit_set *digits)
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

/* 0 if the word is no group of candidates. */
static digit_set read_group(slice word)
{
    digit_set digits;

    if (length_of(word) == DIGITS && nonet_read_places(word.at, &digits) == 0)
        return digits;
    for (digits = 0; !is_empty(word); word.at++) {
        digit_set digit = sign_of_glyph(*word.at).marks;
        if (!digit || (digits & digit))
            return 0;
        digits |= digit;
    }
    return digits;
}

sign nonet_sign_of(slice word)
{
    if (length_of(word) > 4 && starts_with(word, "**") && ends_with(word, "**"))
        word = (slice){word.at + 2, word.end - 2};
    word.at += length_of(word) == 2 && word.at[0] == 'u' && is_digit(word.at[1]);
    if (length_of(word) <= 1)
        return sign_of_glyph(is_empty(word) ? SIGN_EMPTY : *word.at);
    if (is_letter(*word.at) && is_among(word, "null none nil nan"))
        return sign_of_glyph('x');
    int number = length_of(word) == 2 && has_only(word, "._-") ? 0 : whole_number(word);
    if (number <= DIGITS && is_digit(word.at[0]) && !is_digit(word.at[1]))
        return sign_of_glyph((uint8_t)('0' + number));
    digit_set marks = read_group(word);
    return (sign){marks || number != NO_NUMBER ? SIGN_WIDE : SIGN_BAD, (uint8_t)number, marks};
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

#include "text/loose/prose.h"

#include "text/loose/cells.h"
#include "text/loose/fold.h"

slice nonet_without_comment(slice line)
{
    for (slice rest = line; !is_empty(rest); rest.at++) {
        /* A spreadsheet's error, such as #REF!, is a field. */
        bool starts_field = rest.at > line.at && is_one_of(rest.at[-1], ",;\t") &&
                            length_of(rest) > 1 && is_one_of(rest.at[1], "DNRV");
        if (*rest.at == '#' ? !starts_field : starts_with(rest, "//") || starts_with(rest, "/* "))
            return (slice){line.at, rest.at};
    }
    return line;
}

bool nonet_is_ruler(slice line)
{
    if (!has_only(line, "-=+~|!.,*':_`/\\ \t"))
        return false;
    if (has_any_of(line, "=+~"))
        return true;
    int cells = count_cells(line), dashes = count_bytes(line, '-');
    if (cells == 9)
        return dashes < 9 && contains(line, "--");
    if (dashes == 0 && (cells == CELLS || cells == SUKAKU_PLACES))
        return false;
    return cells > 1 && 2 * count_bytes(line, '.') <= cells;
}

bool nonet_is_divider(slice line)
{
    return has_only(line, "|-: \t") && has_byte(line, '-') && count_bytes(line, '|') >= 8;
}

static bool is_any_letter(int glyph)
{
    return is_letter(glyph) || is_foreign_letter(glyph) || glyph >= 0x80;
}

/* The length of the longest stretch of letters that are not all one letter. "OO" is more likely
 * two zeros than a word. */
static int longest_word(slice text)
{
    int longest = 0, length = 0;
    bool varied = false;

    for (const uint8_t *at = text.at; at < text.end; at++) {
        length = is_any_letter(*at) ? length + 1 : 0;
        varied = length > 1 && (varied || lower_case(*at) != lower_case(at[-1]));
        if (varied && length > longest)
            longest = length;
    }
    return longest;
}

bool nonet_suggests_puzzle(slice word)
{
    digit_set digits;
    int run = 0;
    bool run_has_digit = false;

    if (length_of(word) < LONG_RUN || nonet_read_cell(word, &digits))
        return nonet_is_rounded(word);
    for (const uint8_t *at = word.at; at < word.end; at++) {
        run = is_cell(*at) ? run + 1 : 0;
        run_has_digit = run && (run_has_digit || is_digit(*at));
        if (run >= LONG_RUN && run_has_digit)
            return true;
    }
    return is_run(word) ? length_of(word) == CELLS || length_of(word) == SUKAKU_PLACES
                        : length_of(word) >= 60 && has_digit(word) && longest_word(word) < 3;
}

typedef struct {
    int cells, lone_cells, letters;
    unsigned foreign_letters; /* a bit for each of their glyphs */
    bool has_digit, has_puzzle;
} census;

static void count_word(census *c, slice word, bool x_is_a_name)
{
    size_t length = length_of(word);
    bool is_name = length > 1 && length < 8 && is_any_letter(*word.at) && !is_run(word);
    bool is_ornament = length > 3 && has_only(word, "-_*");
    int cells = is_name || (x_is_a_name && spells(word, "x")) ? 0 : count_cells(word);

    for (const uint8_t *at = word.at; at < word.end; at++) {
        c->letters += is_any_letter(*at) && !(cells && is_cell(*at));
        c->foreign_letters |= is_foreign_letter(*at) ? 1u << *at : 0;
    }
    c->cells += is_ornament ? 0 : cells;
    c->lone_cells += cells == 1 && length == 1;
    c->has_digit |= cells && has_digit(word);
    c->has_puzzle |= nonet_suggests_puzzle(word);
}

bool nonet_is_title(slice line)
{
    bool is_code = has_any_of(line, "=([");
    census c = {0};

    for (slice rest = line, word; !is_empty(word = nonet_take_word(&rest));)
        count_word(&c, word, is_code);
    if (c.has_puzzle || c.letters == 0)
        return c.cells == 0 && !c.has_puzzle;
    if (!c.has_digit)
        return true;

    slice start = strip(line, " \t*-_=");
    start.end = length_of(start) > 2 ? start.at + 2 : start.end;
    if (longest_word(line) < 3 && longest_word(start) < 2 && !is_several(c.foreign_letters))
        return c.cells + c.letters < 8 || 4 * c.cells < c.letters;
    if (c.cells >= MANY_CELLS && c.cells > 2 * c.letters)
        return false;
    return is_code || c.lone_cells < 8 || c.cells <= c.letters;
}

#include "text/loose/prose.h"

#include "puzzle/board.h"
#include "text/loose/cells.h"
#include "text/loose/fold.h"

enum {
    SHORTEST_WORD = 3,      /* two odd letters together may be two mistyped cells */
    SHORTEST_OPENING = 2,   /* but not at the start of a line, as in "No. 21456" */
    NEARLY_A_ROW = 8,       /* so many cells or slips are a damaged row, not a label or a date */
    SHORTEST_ORNAMENT = 4,  /* three dashes or stars are the blanks of a box */
    LETTERS_FOR_A_CELL = 4, /* with no word, a line needs more than this to be a title */
    CELLS_FOR_A_LETTER = 2  /* with more than this, many cells are a puzzle with a remark */
};

slice nonet_without_comment(slice line)
{
    if (!has_any_of(line, "#/"))
        return line;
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
    if (cells == 9) /* with dots at its corners, as in ".--.--.-." */
        return dashes < 9 && contains(line, "--");
    if (dashes == 0 && (cells == CELLS || cells == SUKAKU_PLACES))
        return false;
    return cells > 1 && 2 * count_bytes(line, '.') <= cells;
}

bool nonet_is_divider(slice line)
{
    return has_only(line, "|-: \t") && has_byte(line, '-') &&
           count_bytes(line, '|') >= SMALLEST_SIZE - 1;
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
    int run = 0;
    bool run_has_digit = false;

    if (length_of(word) < LONG_RUN || nonet_sign_of(word).glyph != SIGN_BAD)
        return nonet_is_rounded(word);
    for (const uint8_t *at = word.at; at < word.end; at++) {
        run = is_cell(*at) ? run + 1 : 0;
        run_has_digit = run && (run_has_digit || is_digit(*at));
        if (run >= LONG_RUN && run_has_digit)
            return true;
    }
    return is_run(word) ? length_of(word) == CELLS || length_of(word) == SUKAKU_PLACES
                        : length_of(word) >= NEAR_MISS && has_digit(word) &&
                              longest_word(word) < SHORTEST_WORD;
}

bool nonet_has_puzzle_word(slice text)
{
    for (slice word; !is_empty(word = nonet_take_word(&text));)
        if (nonet_suggests_puzzle(word))
            return true;
    return false;
}

bool nonet_has_word(slice text)
{
    return longest_word(text) >= SHORTEST_WORD;
}

typedef struct {
    int cells, lone_cells, letters;
    unsigned foreign_letters; /* a bit for each of their glyphs */
    bool has_digit, has_puzzle;
} census;

static void count_word(census *c, slice word, bool x_is_a_name)
{
    size_t length = length_of(word);
    bool is_name = length > 1 && length < NEARLY_A_ROW && is_any_letter(*word.at) && !is_run(word);
    bool is_ornament = length >= SHORTEST_ORNAMENT && has_only(word, "-_*");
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

    slice start = strip(line, " \t*-_=~");
    start.end = length_of(start) > SHORTEST_OPENING ? start.at + SHORTEST_OPENING : start.end;
    if (longest_word(line) < SHORTEST_WORD && longest_word(start) < SHORTEST_OPENING &&
        !is_several(c.foreign_letters))
        return c.cells + c.letters < NEARLY_A_ROW || LETTERS_FOR_A_CELL * c.cells < c.letters;
    if (c.cells >= MANY_CELLS && c.cells > CELLS_FOR_A_LETTER * c.letters)
        return false;
    return is_code || c.lone_cells < NEARLY_A_ROW || c.cells <= c.letters;
}

#include "text/loose/one_line.h"

#include "text/loose/prose.h"
#include "text/loose/value.h"
#include "text/syntax/plain_line.h"

enum {
    SHA256_LENGTH = 64,    /* a hash in hexadecimal is an id, though as long as a near miss */
    GROUP_SLIP = 2,        /* a group this much shorter or longer than nine is a damaged one */
    SPACED_EXCESS = DIGITS /* a line with spaces as blanks is damaged if up to this much too long */
};

/* ---- Fields ---- */

/* The fields of a line that could be its puzzle, from the worst claim to the best. */
typedef enum { CLAIM_NONE, CLAIM_LONG_RUN, CLAIM_FULL, CLAIM_NEAR_MISS, CLAIM_WITH_BLANKS } claim;

/* In a full grid no symbol is more common than another. */
static bool has_blanks(slice run)
{
    int counts[UINT8_MAX + 1] = {0}, size = nonet_size_with(length_of(run));

    size = length_of(run) == SAMURAI_CELLS ? SAMURAI_CELLS / DIGITS : size;
    for (; !is_empty(run); run.at++)
        if (is_one_of(*run.at, "._-*") || ++counts[*run.at] > size + 1)
            return true;
    return false;
}

static claim claim_of(const scope *s, slice word)
{
    size_t length = length_of(word);
    uint8_t grid[CELLS];

    if (length == CELLS && read_plain_cells(word.at, grid))
        return memchr(grid, 0, CELLS) ? CLAIM_WITH_BLANKS : CLAIM_FULL;
    if (nonet_is_whole_run(s, word) || (length == SUKAKU_PLACES && is_run(word)))
        return has_blanks(word) ? CLAIM_WITH_BLANKS : CLAIM_FULL;
    /* Up to a row's length, it is left to the rows. */
    if (length <= LARGEST_SIZE
            ? !nonet_is_rounded(word)
            : !nonet_suggests_puzzle(word) &&
                  !(length > CELLS && 4 * (size_t)count_bytes(word, '.') > length &&
                    has_only(word, "." USUAL_SYMBOLS "0QRSTUVWXYZ")))
        return CLAIM_NONE;
    /* A number's digits are a tenth zeros, and a puzzle's well over a third. */
    bool is_sparse = has_byte(word, '.') || 3 * (size_t)count_bytes(word, '0') > length;
    bool may_be_an_id = length < NEAR_MISS ? !is_sparse && !nonet_is_rounded(word)
                                           : length == SHA256_LENGTH && has_any_of(word, "abcdef");
    return may_be_an_id ? CLAIM_LONG_RUN : CLAIM_NEAR_MISS;
}

/* Whether there is room here for a puzzle that has spaces or slashes in it. */
static bool has_loose_cells(slice text)
{
    int stretch = 0, cells = 0;

    if (length_of(text) < NEAR_MISS)
        return false;
    for (; !is_empty(text) && (stretch < NEAR_MISS || cells < FEWEST_CLUES); text.at++) {
        stretch = is_cell(*text.at) || is_one_of(*text.at, " /") ? stretch + 1 : 0;
        cells = stretch ? cells + is_cell(*text.at) : 0;
    }
    return stretch >= NEAR_MISS && cells >= FEWEST_CLUES;
}

static bool read_best_field(scope *s, slice line, reading *r)
{
    claim best = CLAIM_NONE;
    slice chosen = line, rest = line;
    bool loose_cells = false, has_map = false;
    cell_list list;
    cell_map map;
    const uint8_t *after_claim = line.at;

    for (slice word; !is_empty(word = nonet_take_word(&rest));) {
        claim own = claim_of(s, word);
        if (own != CLAIM_NONE && !has_map && nonet_list_signs(word, r->line, &list) &&
            (has_map = nonet_read_map(&list, &map)))
            continue;
        if (own == CLAIM_WITH_BLANKS && best == own) {
            nonet_refuse(r, "two fields have blanks; a header must say which is the puzzle");
            return true;
        }
        if (own != CLAIM_NONE) {
            loose_cells |= has_loose_cells((slice){after_claim, word.at});
            after_claim = word.end;
        }
        chosen = own > best ? word : chosen;
        best = own > best ? own : best;
    }
    if (best == CLAIM_FULL && (loose_cells || has_loose_cells((slice){after_claim, line.end})))
        nonet_refuse(r, "a full grid beside other cells; a header must say which is the puzzle");
    else if (best != CLAIM_NONE)
        nonet_read_run(s, chosen, (size_t)(chosen.at - line.at) + 1, r);
    else if (has_map)
        nonet_refuse(r, "a map of regions or cages has no clues beside it");
    if (has_map && !is_refused(r))
        nonet_apply_map(s, &map, r);
    return best != CLAIM_NONE || has_map;
}

/* Nine runs of nine that could all be pencil marks are a row. */
static bool read_nine_groups(scope *s, slice line, reading *r)
{
    slice groups = line;
    int count = 0, marks = 0;

    for (slice word; !is_empty(word = nonet_take_word(&line));) {
        if (length_of(word) == 9 && is_run(word)) {
            groups.at = count++ ? groups.at : word.at;
            groups.end = word.end;
            digit_set digits = nonet_sign_of(word).marks;
            marks += digits && (digits != ALL_DIGITS || spells(word, "123456789"));
        } else if (count_cells(word) >= DIGITS - GROUP_SLIP &&
                   length_of(word) <= DIGITS + GROUP_SLIP) {
            return false;
        }
    }
    if (count != 9 || marks == 9)
        return false;
    nonet_read_glyphs(s, groups, r);
    return true;
}

static bool is_packed_link(slice line)
{
    static const char *const keys[] = {"?bd=", "&bd=", "?s=", "&s=", "?puzzle=", "&puzzle="};

    for (size_t i = 0; i < sizeof keys / sizeof keys[0] && has_byte(line, '?'); i++)
        if (contains(line, keys[i]))
            return true;
    return false;
}

bool nonet_read_fields(scope *s, slice line, reading *r)
{
    if (read_best_field(s, line, r) || (length_of(line) > CELLS && read_nine_groups(s, line, r)))
        return true;
    if (!is_packed_link(line))
        return false;
    nonet_refuse(r, "the link holds neither 81 cells nor a packing that is known");
    return true;
}

/* ---- Cells spread along the line ---- */

/* A field for each cell, some of them empty. A final separator after one too few is not that. */
static bool read_sheet_line(scope *s, slice line, int separator, reading *r)
{
    int cells = count_bytes(line, separator) + 1, empty = 0;
    cell_list list;

    if (!is_expected(s, nonet_size_with((size_t)cells)))
        return false;
    clear_list(&list);
    for (int cell = 0; cell < cells; cell++)
        empty += nonet_add_word(&list, unquote(take_until(&line, separator)), r->line).glyph ==
                     SIGN_EMPTY &&
                 cell < cells - 1;
    if (empty == 0 || list.fault.line)
        return false;
    nonet_read_list(s, &list, r);
    return true;
}

/* The longest stretch between words such as "Puzzle", and after a label such as "12:". */
static slice longest_stretch(slice line)
{
    slice longest = {line.at, line.at}, stretch = longest, rest = line;

    for (slice word; !is_empty(word = nonet_take_word(&rest));) {
        bool is_label = starts_with(rest, ": ") && !has_byte((slice){rest.at + 1, rest.end}, ':');
        if (is_label || (length_of(word) > 1 && is_letter(*word.at) && !is_run(word) &&
                         nonet_sign_of(word).glyph == SIGN_BAD))
            stretch.at = word.end;
        stretch.end = word.end;
        longest = length_of(stretch) > length_of(longest) ? stretch : longest;
    }
    return longest;
}

bool nonet_read_spread(scope *s, slice line, reading *r)
{
    int words = 0;
    cell_list list;

    line = nonet_without_comment(line);
    if (read_sheet_line(s, line, ',', r) || read_sheet_line(s, line, '\t', r) ||
        read_sheet_line(s, line, ';', r))
        return true;
    slice cells = longest_stretch(line), rest = cells;
    for (slice word; !is_empty(word = nonet_take_word(&rest));)
        words += is_cell(*word.at) || (length_of(word) == 1 && !is_letter(*word.at)) ||
                 is_among(word, "none null");
    if (nonet_list_signs(line, r->line, &list) && !list.fault.line &&
        is_expected(s, nonet_size_with((size_t)list.count)) && (s->size || list.count > CELLS) &&
        !nonet_is_title(line))
        cells = line;
    /* A damaged row of pencil marks is long too, but has no blanks. */
    else if (words < MANY_WORDS &&
             (count_cells(cells) < MANY_CELLS || count_bytes(cells, '|') > 1 ||
              count_bytes(cells, '.') + count_bytes(cells, '0') < LONG_RUN))
        return false;
    nonet_read_glyphs(s, cells, r);
    return true;
}

/* ---- Spaces as blanks ---- */

/* Pencil marks are written in rising order, which the clues of a whole puzzle hardly are. */
static bool could_be_marks(slice line)
{
    int words = 0;

    for (slice word; !is_empty(word = nonet_take_word(&line)); words++)
        for (const uint8_t *at = word.at + 1; at < word.end; at++)
            if (*at <= at[-1])
                return false;
    return abs(words - DIGITS) <= 1;
}

bool nonet_read_spaced_line(scope *s, slice line, reading *r)
{
    size_t length = length_of(line);

    if (expected_size(s) != DIGITS || length > CELLS + SPACED_EXCESS || length < NEAR_MISS ||
        !is_spaced_out(line) || could_be_marks(line))
        return false;
    if (length != CELLS && !contains(trim(line), "  "))
        return false;
    nonet_read_spaced_out(s, line, r);
    return true;
}

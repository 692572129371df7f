#include "text/loose/value.h"

#include "text/loose/fold.h"
#include "text/loose/spelling.h"
#include "text/syntax/plain_line.h"

slice nonet_fold_value(slice text, uint8_t *out)
{
    if (length_of(text) > LONGEST_VALUE)
        text.end = text.at + LONGEST_VALUE;
    slice glyphs = nonet_fold(text, out);
    uint8_t *end = out;

    if (!has_any_of(glyphs, "\\\r"))
        return glyphs;
    for (; !is_empty(glyphs); glyphs.at++) {
        bool is_escape =
            *glyphs.at == '\\' && length_of(glyphs) > 1 && is_one_of(glyphs.at[1], "nrt\"'/");
        glyphs.at += is_escape;
        if (is_escape && is_letter(*glyphs.at))
            *end++ = *glyphs.at == 'n' ? '\n' : ' ';
        else
            *end++ = *glyphs.at == '\r' ? ' ' : *glyphs.at;
    }
    return (slice){out, end};
}

static void read_sukaku(slice run, reading *r)
{
    digit_set cells[CELLS];

    for (int cell = 0; cell < CELLS; cell++) {
        int place = nonet_read_places(run.at + cell * DIGITS, &cells[cell]);
        if (place) {
            nonet_refuse(r, "729 cells, but not candidates: place %d of %s holds %c", place,
                         nonet_name_cell(&nonet_classic_board, cell).text,
                         run.at[cell * DIGITS + place - 1]);
            return;
        }
    }
    nonet_set_candidates(cells, r);
    r->has_marks = true;
}

bool nonet_is_whole_run(const scope *s, slice glyphs)
{
    int size = length_of(glyphs) == SAMURAI_CELLS ? DIGITS : nonet_size_with(length_of(glyphs));
    int symbol = 0, symbols = 0, signs = 0;
    uint64_t kinds = 0;

    for (const uint8_t *at = glyphs.at; size && at < glyphs.end; at++) {
        int value = digit_value(*at, 36);
        if (value < 0 && !is_blank(*at) &&
            (is_one_of(*at, " \t\r\n,;|\"'`()[]{}") || (symbols++ && *at != symbol)))
            return false;
        symbol = value < 0 && !is_blank(*at) ? *at : symbol;
        signs += value > 0;
        kinds |= value > 0 ? 1ull << value : 0;
    }
    /* A ruler may have a number in it, but not a row's worth of digits. A slip may add a kind. */
    return size && is_expected(s, size) && (symbols == 0 ? signs > 0 : signs >= size) &&
           __builtin_popcountll(kinds) <= size + 1;
}

void nonet_read_run(scope *s, slice run, size_t column, reading *r)
{
    size_t length = length_of(run);
    bool may_have_lost_zeros =
        length < CELLS && length >= NEAR_MISS && *run.at != '0' && has_only(run, "0123456789");
    cell_list list;

    if (length == CELLS && spells_classic(s) && read_plain_cells(run.at, r->grid))
        return;
    clear_list(&list);
    list.column = column;
    if (nonet_is_rounded(run)) {
        nonet_refuse(r, "scientific notation: a spreadsheet has rounded the digits away; go back "
                        "to the original file, and import that column as text");
    } else if (!is_run(run) && length < CELLS + CELLS / 2 && !nonet_size_with(length) &&
               expected_size(s) <= DIGITS) {
        nonet_explain_word(run, column, &list.fault.cause);
        nonet_refuse(r, "%s", list.fault.cause.text);
    } else if (length == SUKAKU_PLACES && is_run(run)) {
        read_sukaku(run, r);
    } else if (nonet_is_cut_off(run) && length <= CELLS + 1 && !s->has_symbols) {
        nonet_refuse(r, "zeros, then final dots: a full stop, or a line cut off after %d cells",
                     (int)(find_byte(run, '.') - run.at));
    } else if (may_have_lost_zeros && !s->size && !(length == 64 && !has_byte(run, '9'))) {
        nonet_refuse(r, "%d cells, expected 81 (a spreadsheet may have dropped leading zeros)",
                     (int)length);
    } else {
        nonet_add_run(&list, run, r->line);
        nonet_read_list(s, &list, r);
    }
}

void nonet_read_spaced_out(scope *s, slice glyphs, reading *r)
{
    size_t length = length_of(glyphs);

    if (length != CELLS)
        nonet_refuse(r, "%d cells, expected 81%s", (int)length,
                     length < CELLS ? " (trailing spaces may have been trimmed)" : "");
    else if (!spells_classic(s))
        nonet_refuse_cell_count(s, r, CELLS, "");
    for (size_t cell = 0; length == CELLS && cell < CELLS; cell++)
        r->grid[cell] = glyphs.at[cell] == ' ' ? 0 : (uint8_t)(glyphs.at[cell] - '0');
}

bool nonet_list_signs(slice glyphs, int64_t line, cell_list *list)
{
    size_t words = 0, length = 0, first = 0;
    bool is_even = true;

    for (slice rest = glyphs, word; !is_empty(word = nonet_take_word(&rest));
         length += length_of(word)) {
        first = words++ ? first : length_of(word);
        is_even &= length_of(word) == first;
    }
    bool are_cells =
        words >= MANY_CELLS || words == length ||
        (nonet_size_with(words) && words * 4 > length && !(is_even && nonet_size_with(length)));
    size_t size = (size_t)nonet_size_with(length);

    clear_list(list);
    for (const uint8_t *before = glyphs.at;; before = glyphs.at) {
        slice word = nonet_take_word(&glyphs);
        if (are_cells && (is_empty(word) || has_any_of((slice){before, word.at}, "]});/\n")))
            nonet_break_row(list, line);
        if (is_empty(word))
            return are_cells || words == 1 || !size || (is_even && size % first == 0);
        if (are_cells)
            nonet_add_word(list, word, line);
        else
            nonet_add_run(list, word, line);
    }
}

void nonet_read_glyphs(scope *s, slice glyphs, reading *r)
{
    slice rest = glyphs, first = nonet_take_word(&rest);
    cell_list list;
    bool is_even = nonet_list_signs(glyphs, r->line, &list);

    if (list.count == 0)
        nonet_refuse(r, "the puzzle is missing");
    else if (list.count < MANY_CELLS && !has_digit(glyphs) && !is_run(first) &&
             !nonet_is_whole_run(s, first) && !has_byte(first, '.'))
        nonet_refuse(r, "words stand in the place of the puzzle");
    else if (nonet_is_rounded(strip(glyphs, " \"'")))
        nonet_read_run(s, strip(glyphs, " \"'"), 0, r);
    else if (is_empty(nonet_take_word(&rest)))
        nonet_read_run(s, first, 0, r);
    else if (!is_even)
        nonet_refuse(r, "%d cells, but not in even groups", list.count);
    else
        nonet_read_list(s, &list, r);
}

void nonet_read_value(scope *s, slice text, reading *r)
{
    uint8_t folded[LONGEST_VALUE];
    slice glyphs = nonet_fold_value(text, folded);

    if (length_of(text) > LONGEST_VALUE)
        nonet_refuse(r, "the value is too long for a puzzle");
    else if (is_spaced_out(glyphs) && length_of(glyphs) <= CELLS &&
             length_of(glyphs) >= MANY_CELLS && expected_size(s) == DIGITS)
        nonet_read_spaced_out(s, glyphs, r);
    else if (nonet_is_whole_run(s, trim(glyphs)))
        nonet_read_run(s, trim(glyphs), 0, r);
    else
        nonet_read_glyphs(s, glyphs, r);
}

#include "text/forms/packed.h"

#include "puzzle/board.h"
#include "text/forms/fpuzzles.h"
#include "text/forms/iss.h"
#include "text/forms/killers.h"
#include "text/forms/links.h"
#include "text/forms/solo.h"
#include "text/loose/beside.h"
#include "text/loose/prose.h"
#include "text/loose/value.h"
#include "text/syntax/plain_line.h"

/* ---- HoDoKu: ":code:digits:cells:deleted:...", or only "cells:deleted". "+5" is a clue. ---- */

static void delete_candidates(slice deleted, reading *r)
{
    digit_set marks[CELLS];

    for (int cell = 0; cell < CELLS; cell++)
        marks[cell] = r->grid[cell] ? digit_bit(r->grid[cell]) : ALL_DIGITS;
    for (slice word; !is_empty(word = nonet_take_word(&deleted));) {
        if (length_of(word) != 3 || !has_only(word, "123456789")) {
            nonet_refuse(r, "a deleted candidate is not a digit, a row and a column");
            return;
        }
        marks[(word.at[1] - '1') * 9 + word.at[2] - '1'] &= (digit_set)~digit_bit(word.at[0] - '0');
    }
    nonet_apply_marks(marks, r);
}

static bool read_hodoku(scope *s, slice line, reading *r)
{
    uint8_t run[2 * CELLS], *end = run;
    bool has_code = starts_with(line, ":");

    for (int field = 0; has_code && field < 3; field++)
        take_until(&line, ':');
    slice cells = take_until(&line, ':'), deleted = trim(take_until(&line, ':'));
    size_t length = length_of(cells);
    if (length < NEAR_MISS || length > sizeof run)
        return false;
    for (; !is_empty(cells); cells.at++)
        if (*cells.at != '+' || length_of(cells) == 1 || !is_digit(cells.at[1]))
            *end++ = *cells.at;
    if (!has_code && (end == run + length || !is_run((slice){run, end})))
        return false;
    nonet_read_run(s, (slice){run, end}, 0, r);
    if (!is_refused(r) && !is_empty(deleted))
        delete_candidates(deleted, r);
    return true;
}

/* ---- SudokuWiki: two characters to a cell. Only its clues are clues here. What the player has
 * solved or marked is kept as candidates. ---- */

/* Gives a cell's candidates, or -1 if there is no such number. */
typedef int wiki_cell_reader(int number, bool *is_clue);

/* "S9B": 1 to 9 are clues, 10 to 18 solved cells, and above that 18 plus a set of candidates. */
static int read_version_b(int number, bool *is_clue)
{
    *is_clue = number >= 1 && number <= DIGITS;
    if (number > 2 * DIGITS)
        return number - 2 * DIGITS <= ALL_DIGITS ? number - 2 * DIGITS : -1;
    return number ? digit_bit((number - 1) % DIGITS + 1) : ALL_DIGITS;
}

/* With no prefix: a set of candidates, above a bit that marks a clue. */
static int read_first_version(int number, bool *is_clue)
{
    *is_clue = number & 1;
    if (*is_clue && __builtin_popcount((unsigned)number) != 2)
        return -1;
    return number ? number >> 1 : ALL_DIGITS;
}

static void read_wiki_cells(slice text, int base, wiki_cell_reader *read, reading *r)
{
    if (length_of(text) != 2 * CELLS) {
        nonet_refuse(r, "the SudokuWiki link has %d characters for its cells, expected 162",
                     (int)length_of(text));
        return;
    }
    for (int cell = 0; cell < CELLS; cell++, text.at += 2) {
        int high = digit_value(text.at[0], base), low = digit_value(text.at[1], base);
        bool is_clue = false;
        int digits = high < 0 || low < 0 ? -1 : read(high * base + low, &is_clue);
        if (digits < 0) {
            nonet_refuse(r, "the SudokuWiki link is damaged at %s",
                         nonet_name_cell(&nonet_classic_board, cell).text);
            return;
        }
        r->grid[cell] = is_clue ? (uint8_t)lowest_digit((unsigned)digits) : 0;
        r->candidates[cell] = (digit_set)digits;
        r->has_marks |= !is_clue && digits != ALL_DIGITS;
    }
}

/* The value of a link's query with this key, or nothing. */
static slice query_value(slice link, const char *key)
{
    for (take_until(&link, '?'); !is_empty(link);) {
        slice pair = take_until(&link, '&');
        if (spells(take_until(&pair, '='), key))
            return nonet_take_word(&pair);
    }
    return slice_of("");
}

static bool read_wiki(slice word, reading *r)
{
    slice text = query_value(word, "bd");
    bool is_link = !is_empty(text);

    text = is_link ? text : word;
    if (length_of(text) < (is_link ? 3 : CELLS))
        return false;
    bool has_prefix = is_letter(text.at[0]) && text.at[1] == '9' && text.at[2] == 'B';
    if (has_prefix && text.at[0] == 'S')
        read_wiki_cells((slice){text.at + 3, text.end}, 36, read_version_b, r);
    else if (has_prefix && is_link)
        nonet_refuse(r, "the SudokuWiki link is for a variant; only classic Sudoku is supported");
    else if (is_link && length_of(text) == 2 * CELLS && !is_run(text))
        read_wiki_cells(text, 32, read_first_version, r);
    else
        return false;
    return true;
}

/* ---- Sudoku Exchange: each of 0-9, A-Z and a-z is a cell, plus ten for each blank after it ----
 */

static bool read_exchange(slice word, reading *r)
{
    slice text = query_value(word, "s");
    int count = 0;

    if (is_empty(text) || is_run(text) || !contains(word, "sudoku"))
        return false;
    memset(r->grid, 0, CELLS);
    for (; !is_empty(text); text.at++) {
        int value = digit_value(*text.at, 36) + (*text.at >= 'a' ? 26 : 0);
        if (digit_value(*text.at, 36) < 0)
            return false;
        if (count < CELLS)
            r->grid[count] = (uint8_t)(value % 10);
        count += 1 + value / 10;
    }
    if (count != CELLS)
        nonet_refuse(r, "%d cells, expected 81 in the packed link", count);
    return true;
}

/* ---- Any of them ---- */

bool nonet_read_packed(scope *s, slice glyphs, reading *r)
{
    if (has_any_of(glyphs, "/N") && nonet_read_link(s, glyphs, r))
        return true;
    if (!has_any_of(glyphs, ":+?#%B"))
        return false;
    if (nonet_read_sumocue(s, trim(glyphs), r) || read_hodoku(s, trim(glyphs), r))
        return true;
    while (!is_empty(glyphs)) {
        slice word = strip(take_until(&glyphs, ' '), "\t\"'`<>()");
        if (nonet_read_solo(s, word, r) || read_wiki(word, r) || read_exchange(word, r))
            return true;
    }
    return false;
}

/* The forms that may be longer than any classic value. */
static bool read_long_field(scope *s, slice text, reading *r)
{
    if (nonet_is_iss(text)) {
        nonet_read_iss(s, text, r);
        return true;
    }
    if (!starts_with(text, "{") || !contains(text, "\"grid\"") || !nonet_parse_tree(&s->tree, text))
        return nonet_read_link(s, text, r);
    nonet_read_fpuzzles(s, &s->tree, ITEMS(&s->tree.nodes, json_node), r);
    return true;
}

/* A grid in rows, or a puzzle among words, is read as it would be in a file. Returns false if the
 * text then holds nothing. */
static bool read_as_lines(scope *s, slice glyphs, reading *r)
{
    record_queue found = {.scope = s};
    loose_reader l = {.records = &found, .block.grids.records = &found, .has_begun = true};
    int64_t line = r->line;

    found.holds_all = true;
    while (!is_empty(glyphs))
        nonet_read_loose_line(&l, take_until(&glyphs, '\n'), 1);
    nonet_end_loose_lines(&l, true);
    for (uint64_t i = 0; i < found.added; i++) {
        const reading *next = record_at(&found, i);
        if (i == 0 || (is_full(r) && !is_full(next)))
            *r = *next;
        else if (!is_refused(r) && !is_full(next))
            nonet_refuse(r, "the value holds more than one puzzle, or cells beside its puzzle");
    }
    r->line = line;
    s->failed |= found.memory.failed || l.block.rows.failed || l.block.grids.text.failed;
    free(found.memory.bytes);
    free(l.block.rows.bytes);
    free(l.block.grids.text.bytes);
    free(l.block.integers.cells.bytes);
    return found.added > 0;
}

void nonet_read_field(scope *s, slice text, reading *r)
{
    uint8_t folded[LONGEST_VALUE];

    if ((length_of(text) == CELLS && spells_classic(s) && read_plain_cells(text.at, r->grid)) ||
        read_long_field(s, text, r))
        return;
    slice glyphs = nonet_fold_value(text, folded), bare = strip(glyphs, " \t\n");
    bool is_text = has_byte(bare, '\n') ? !is_one_of(*bare.at, "[{")
                                        : nonet_count_words(bare) > 1 &&
                                              nonet_has_puzzle_word(bare) && nonet_has_word(bare);
    if (length_of(text) > LONGEST_VALUE ||
        !(nonet_read_packed(s, glyphs, r) || (is_text && read_as_lines(s, glyphs, r))))
        nonet_read_value(s, text, r);
}

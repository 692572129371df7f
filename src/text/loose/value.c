#include "text/loose/value.h"

#include "text/loose/cell_list.h"
#include "text/loose/fold.h"
#include "text/loose/prose.h"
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

void nonet_read_spaced_out(slice glyphs, reading *r)
{
    size_t length = length_of(glyphs);

    if (length != CELLS)
        nonet_refuse_cell_count(r, (int)length,
                                length < CELLS ? " (trailing spaces may have been trimmed)" : "");
    for (size_t cell = 0; length == CELLS && cell < CELLS; cell++)
        r->grid[cell] = glyphs.at[cell] == ' ' ? 0 : (uint8_t)(glyphs.at[cell] - '0');
}

/* The words of a value, read both as one cell each and as runs. */
typedef struct {
    cell_list cells;
    uint8_t joined[CELLS];
    size_t glyphs, shortest, longest;
    slice last;
} words;

static void add_words(words *w, slice glyphs, int64_t line)
{
    for (;;) {
        const uint8_t *before = glyphs.at;
        slice word = nonet_take_word(&glyphs);
        size_t length = length_of(word);
        if (length == 0 || has_any_of((slice){before, word.at}, "]});/"))
            nonet_break_row(&w->cells, line);
        if (length == 0)
            return;
        nonet_add_word(&w->cells, word, line);
        if (w->glyphs + length <= CELLS)
            memcpy(w->joined + w->glyphs, word.at, length);
        w->glyphs += length;
        w->shortest = length < w->shortest ? length : w->shortest;
        w->longest = length > w->longest ? length : w->longest;
        w->last = word;
    }
}

void nonet_read_glyphs(slice glyphs, reading *r)
{
    words w = {.shortest = SIZE_MAX};

    for (slice rest = glyphs; !is_empty(rest);) {
        slice line = take_until(&rest, '\n');
        if (!nonet_is_ruler(trim(line)) || length_of(line) == length_of(glyphs))
            add_words(&w, line, r->line);
    }
    if (w.cells.count == 0)
        nonet_refuse(r, "the puzzle is missing");
    else if (w.glyphs < MANY_CELLS && !has_digit(glyphs) && w.cells.fault.line)
        nonet_refuse(r, "words stand in the place of the puzzle");
    else if (nonet_is_rounded(strip(glyphs, " \"'")))
        nonet_read_run(strip(glyphs, " \"'"), 0, r);
    else if (w.cells.count == 1)
        nonet_read_run(w.last, 0, r);
    else if (w.cells.count >= MANY_CELLS)
        nonet_finish_list(&w.cells, r);
    else if (w.glyphs != CELLS)
        nonet_refuse_cell_count(r, (int)w.glyphs, "");
    else if (w.shortest != w.longest || (w.longest != 3 && w.longest != 9))
        nonet_refuse(r, "81 cells, but not in even groups of three or nine");
    else
        nonet_read_run((slice){w.joined, w.joined + CELLS}, 0, r);
}

void nonet_read_value(slice text, reading *r)
{
    uint8_t folded[LONGEST_VALUE];

    if (length_of(text) == CELLS && read_plain_cells(text.at, r->grid))
        return;
    slice glyphs = nonet_fold_value(text, folded);
    if (length_of(text) > LONGEST_VALUE)
        nonet_refuse(r, "the value is too long for a puzzle");
    else if (is_spaced_out(glyphs) && length_of(glyphs) <= CELLS && length_of(glyphs) >= MANY_CELLS)
        nonet_read_spaced_out(glyphs, r);
    else if (!nonet_read_odd_run(trim(glyphs), r))
        nonet_read_glyphs(glyphs, r);
}

bool nonet_read_marks(slice text, reading *marks)
{
    if (length_of(text) < SUKAKU_PLACES / 2 || !has_only(text, "0123456789. "))
        return false;
    nonet_read_value(text, marks);
    return marks->has_marks || is_refused(marks);
}

void nonet_apply_marks(const digit_set *marks, reading *r)
{
    for (int cell = 0; cell < CELLS && !is_refused(r); cell++) {
        digit_set digits = marks[cell] & (r->has_marks ? r->candidates[cell] : ALL_DIGITS);
        r->candidates[cell] = digits;
        if (!r->grid[cell] && digits && !is_several(digits))
            r->grid[cell] = (uint8_t)lowest_digit(digits);
    }
    r->has_marks = true;
}

int nonet_rank_name(slice name, const char *chosen)
{
    if (!chosen)
        return spells(name, "puzzle") ? 3 : spells(name, "quizzes") ? 2 : spells(name, "question");
    return spells(name, chosen) ? 1 + (memcmp(name.at, chosen, length_of(name)) == 0) : 0;
}

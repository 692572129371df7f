#include "text/loose/square.h"

#include <stdio.h>

#include "text/loose/prose.h"
#include "text/loose/spelling.h"

enum { MOST_TEXT_HELD = 1 << 16 };

static scope *scope_of(const square_reader *q)
{
    return q->loose->records->scope;
}

static int rows_held(const square_reader *q)
{
    return (int)COUNT(&q->row_lines, int64_t);
}

/* Whether the rows cannot be 9x9, so that their faults are this stage's to tell of. */
static bool is_sure(const square_reader *q)
{
    enum { ENOUGH_ROWS = 3 };

    return !spells_classic(scope_of(q)) || q->large_rows >= ENOUGH_ROWS;
}

/* A 9x9 grid with labels or margins may be square too, but has no digit above 9 within. */
static bool holds_squares(const square_reader *q)
{
    if (rows_held(q) % q->width != 0)
        return false;
    if (q->width > DIGITS)
        return q->large_rows > (q->width == DIGITS + 1);
    return q->highest > 0 && (rows_held(q) == q->width || q->highest <= q->width);
}

static bool has_line_of_separators(const square_reader *q)
{
    for (slice rest = contents(&q->lines); !is_empty(rest);) {
        slice line = take_until(&rest, '\n');
        if (has_only(line, ",;\t ") && has_any_of(line, ",;\t"))
            return true;
    }
    return false;
}

static void read_squares(square_reader *q)
{
    const int64_t *lines = ITEMS(&q->row_lines, int64_t);
    int rows = rows_held(q), size = q->width;
    reading r;

    if (q->loose->number == size) /* on the first line, and so no count */
        q->loose->holds_number = false;
    if (rows % size != 0) {
        begin_reading(&r, lines[0]);
        nonet_refuse(&r, "grid has %d row%s, expected %d%s", rows, rows == 1 ? "" : "s", size,
                     rows > size && has_line_of_separators(q) ? SEPARATORS_ARE_A_ROW : "");
        nonet_add_loose_record(q->loose, is_refused(&q->fault) ? &q->fault : &r);
        return;
    }
    for (int first = 0; first < rows; first += size) {
        begin_reading(&r, lines[first]);
        if (is_refused(&q->fault) && q->fault.line <= lines[first + size - 1] &&
            q->fault.line >= r.line)
            r = q->fault;
        else
            nonet_read_signs(scope_of(q), q->signs.bytes + first * size, size, &r);
        nonet_add_loose_record(q->loose, &r);
    }
}

/* Lines of 16 cells, with no digit above 4, are more likely whole puzzles than rows. */
static bool holds_small_lines(const square_reader *q)
{
    return q->width == SMALLEST_SIZE * SMALLEST_SIZE && q->highest <= SMALLEST_SIZE &&
           q->highest > 1 && !scope_of(q)->size;
}

static void refuse_small_lines(square_reader *q)
{
    reading r;

    for (int row = 0; row < rows_held(q); row++) {
        begin_reading(&r, ITEMS(&q->row_lines, int64_t)[row]);
        nonet_refuse_cell_count(&r, q->width, "");
        nonet_add_loose_record(q->loose, &r);
    }
}

void nonet_end_square(square_reader *q)
{
    slice rest = contents(&q->lines);

    if (!holds_rows(q))
        return;
    if (rows_held(q) && !q->signs.failed && (is_sure(q) || holds_squares(q)))
        read_squares(q);
    else if (rows_held(q) && holds_small_lines(q))
        refuse_small_lines(q);
    else
        while (!is_empty(rest))
            nonet_read_loose_line(q->loose, take_until(&rest, '\n'), q->first_line++);
    q->lines.size = q->signs.size = q->row_lines.size = 0;
    q->band = q->highest = q->large_rows = 0;
}

void nonet_pause_square(square_reader *q)
{
    if (holds_rows(q) && rows_held(q) % q->width == 0)
        nonet_end_square(q);
}

const char *nonet_doubt_square(square_reader *q)
{
    if (rows_held(q) == 1 && !is_sure(q) && q->width >= DIGITS - 2 && q->width <= DIGITS + 1)
        nonet_end_square(q);
    int rows = rows_held(q);
    if (rows == 0 || !is_refused(&q->fault) ||
        q->fault.line != ITEMS(&q->row_lines, int64_t)[rows - 1])
        return NULL;
    snprintf(q->doubt, sizeof q->doubt, "%.60s; type that row again", q->fault.problem);
    begin_reading(&q->fault, 0);
    q->signs.size -= q->signs.failed ? 0 : (size_t)q->width;
    q->row_lines.size -= sizeof(int64_t);
    q->band -= q->band > 0;
    q->lines.size = rows > 1 ? q->lines.size : 0;
    return q->doubt;
}

static void hold_line(square_reader *q, slice glyphs)
{
    buffer_add(&q->lines, glyphs);
    buffer_add_byte(&q->lines, '\n');
    if (q->lines.size > MOST_TEXT_HELD)
        nonet_pause_square(q);
    if (q->lines.size > 2 * MOST_TEXT_HELD)
        nonet_end_square(q);
}

/* How many of the signs are no digit of the grid. A number too large is a slip within a row, but a
 * letter too late is more likely part of a word. */
static int count_strays(const square_reader *q, const sign_list *row)
{
    int strays = 0;

    for (int i = 0; i < row->count && i < MOST_CELLS; i++)
        strays += row->signs[i] > DIGITS && nonet_least_size(scope_of(q), row->signs[i]) > q->width;
    return strays;
}

/* A row that writes out its blanks has no empty field for one. A lone 0 may be a digit. */
static int width_of(const sign_list *row)
{
    int blanks = 0;

    for (int i = 0; row->may_trail && i < row->count - 1 && i < MOST_CELLS; i++)
        blanks += row->signs[i] == 0 || row->signs[i] == BLANK_SIGN;
    return row->count - (blanks > 1);
}

static bool take_row(square_reader *q, sign_list *row, slice glyphs, int64_t line)
{
    row->count -= row->may_trail && row->count == q->width + 1;
    int strays = count_strays(q, row), size = q->width;
    bool is_large = false;

    if (is_sure(q) ? 4 * strays > row->count || row->count < (holds_rows(q) ? 2 : 3)
                   : strays || row->count != size)
        return false;
    if (row->count != size) {
        /* Unless it is much like a row, it stands alone. */
        if (rows_held(q) % size == 0 && (holds_rows(q) || row->count > size + size / 2))
            return false;
        if (row->count > size + size / 2 ||
            (size > DIGITS && nonet_is_title(glyphs) && row->count < size - 2))
            return false;
        if (!is_refused(&q->fault)) {
            q->fault.line = line;
            nonet_refuse(&q->fault, "row has %d cells, expected %d", row->count, size);
        }
    }
    uint8_t *signs = buffer_extend(&q->signs, (size_t)size);
    for (int i = 0; signs && i < size; i++) {
        signs[i] = row->count == size ? row->signs[i] : BAD_SIGN;
        int least = row->count == size ? nonet_least_size(scope_of(q), signs[i]) : 0;
        q->highest = least > q->highest ? least : q->highest;
        is_large |= least > DIGITS && i > 0 && i < size - 1;
    }
    buffer_add(&q->row_lines, (slice){(const uint8_t *)&line, (const uint8_t *)(&line + 1)});
    q->large_rows += is_large;
    q->band++;
    hold_line(q, glyphs);
    return true;
}

/* A line of dashes alone is a row if it is as wide as one. */
static bool is_layout(const square_reader *q, slice glyphs)
{
    slice line = trim(glyphs);

    return is_comment(line) ||
           (nonet_is_ruler(line) && (count_cells(line) != q->width || has_any_of(line, "+=")));
}

/* A Markdown table may have a header of empty fields above its divider. */
static bool follows_empty_header(const square_reader *q, slice glyphs)
{
    return rows_held(q) == 1 && has_only(contents(&q->lines), "| \n") && has_only(glyphs, "|-: ") &&
           has_byte(glyphs, '-');
}

bool nonet_continue_square(square_reader *q, slice glyphs, int64_t line)
{
    bool is_gap = has_only(glyphs, " `>");
    sign_list row;

    if (follows_empty_header(q, glyphs)) {
        q->signs.size = q->row_lines.size = 0;
        hold_line(q, glyphs);
        return true;
    }
    if (is_gap ? rows_held(q) % q->width != 0 && q->band <= q->width / 2 : is_layout(q, glyphs)) {
        q->band = is_gap ? 0 : q->band;
        hold_line(q, glyphs);
        return true;
    }
    if (!is_gap && nonet_list_signs(nonet_without_comment(glyphs), &row) &&
        take_row(q, &row, glyphs, line))
        return true;
    nonet_end_square(q);
    return false;
}

/* A quick look, which spares a 9x9 grid a second reading. */
static bool is_surely_classic(const square_reader *q, slice glyphs)
{
    enum { FEW_WORDS = 4 };
    int cells = 0, words = 0, bars = 0;
    bool in_word = false;
    slice rest = glyphs;

    if (scope_of(q)->size || length_of(glyphs) < SMALLEST_SIZE || starts_with(glyphs, "+-"))
        return true;
    for (int i = 0; i < FEW_WORDS && length_of(rest) >= CELLS; i++)
        if (length_of(nonet_take_word(&rest)) == CELLS)
            return true;
    if (nonet_is_within_grid(&q->loose->block))
        return true;
    for (; !is_empty(glyphs); glyphs.at++) {
        bool is_one = is_cell(*glyphs.at) || is_letter(*glyphs.at);
        if (is_one_of(*glyphs.at, ",;\t") && !in_word)
            return false; /* it may end an empty field */
        words += is_one && !in_word;
        cells += is_one;
        bars += *glyphs.at == '|';
        in_word = is_one;
    }
    return cells == DIGITS && (words == DIGITS || words <= 3) && bars <= DIGITS + 1;
}

bool nonet_begin_square(square_reader *q, slice glyphs, int64_t line)
{
    scope *s = scope_of(q);
    sign_list row;
    reading r;

    if (!s || (spells_classic(s) && is_surely_classic(q, glyphs)) || is_comment(glyphs))
        return false;
    begin_reading(&r, line);
    if (nonet_read_sized_line(s, glyphs, &r)) {
        nonet_add_loose_record(q->loose, &r);
        return true;
    }
    if (!nonet_list_signs(nonet_without_comment(glyphs), &row))
        return false;
    q->width = s->size ? s->size : width_of(&row);
    q->first_line = line;
    begin_reading(&q->fault, 0);
    if (q->width < SMALLEST_SIZE || q->width > LARGEST_SIZE || is_layout(q, glyphs) ||
        (q->width == DIGITS && spells_classic(s)))
        return false;
    if (take_row(q, &row, glyphs, line))
        return true;
    if (!s->size || row.count <= s->size || 8 * count_strays(q, &row) > row.count)
        return false;
    nonet_refuse(&r, "%d cells, expected %d on a line or %d in each of %d rows", row.count,
                 s->size * s->size, s->size, s->size);
    nonet_add_loose_record(q->loose, &r);
    return true;
}

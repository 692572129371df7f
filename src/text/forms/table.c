#include "text/forms/table.h"

#include "text/forms/packed.h"
#include "text/loose/beside.h"
#include "text/loose/prose.h"
#include "text/loose/row.h"
#include "text/syntax/csv.h"

/* ---- Fields ---- */

typedef struct {
    slice puzzle, answer;
    size_t count;
    const uint8_t *end;  /* of the header's columns */
    const uint8_t *last; /* where its last field starts */
    bool in_quotes, has_extra, has_stray_quote;
} row_fields;

static row_fields split_row(const table *t, slice text)
{
    slice none = {text.at, text.at};
    row_fields f = {.puzzle = none, .answer = none, .end = text.end};
    field_cursor c = {.rest = text, .separator = t->separator};

    for (; !c.finished; f.count++) {
        if (f.count == t->columns)
            f.end = c.rest.at - 1;
        f.last = c.rest.at;
        slice field = take_field(&c);
        if (f.count == t->puzzle_column)
            f.puzzle = field;
        else if (f.count == t->answer_column)
            f.answer = field;
        /* A quoted field keeps its quote only if text follows the closing one. */
        f.has_stray_quote |= field.at == f.last && !is_empty(field) && *field.at == '"';
        f.has_extra |= f.count >= t->columns && !is_empty(field);
    }
    f.in_quotes = c.in_quotes;
    return f;
}

static bool is_row_by_itself(const table *t, slice text)
{
    row_fields f = split_row(t, text);
    reading r;

    begin_reading(&r, 1);
    nonet_read_field(t->records->scope, f.puzzle, &r);
    return (!is_refused(&r) || r.lacks_size) && count_bytes(text, '"') % 2 == 0;
}

/* A line that starts as a comment does is a row all the same if it has the table's columns. In the
 * puzzle's own column, that takes a puzzle. */
static bool is_remark(const table *t, slice text, const row_fields *f)
{
    if (!is_comment(text))
        return false;
    return t->puzzle_column == 0
               ? !(t->columns > 1 && f->count == t->columns && nonet_has_puzzle_word(f->puzzle))
               : f->count != t->columns && !nonet_has_puzzle_word(f->puzzle);
}

/* Whether a line, or the part of it between quotes, looks like a row that a stray quote has taken
 * in: it has the table's columns, and that part holds the puzzle's. */
static bool holds_swallowed_row(const table *t, slice line, slice quoted)
{
    slice rest = line;

    if ((size_t)count_bytes(line, t->separator) + 1 < t->columns)
        return false;
    for (size_t column = 0; !is_empty(rest); column++) {
        slice field = take_until(&rest, t->separator);
        if (column >= t->puzzle_column && field.at >= quoted.at && field.end <= quoted.end &&
            nonet_has_puzzle_word(field))
            return true;
    }
    return false;
}

/* ---- The header ---- */

static slice name_in(slice field)
{
    for (;;) {
        field = strip(field, " \t'");
        if (starts_with(field, "\xc2\xa0"))
            field.at += 2;
        else if (length_of(field) >= 2 && spells((slice){field.end - 2, field.end}, "\xc2\xa0"))
            field.end -= 2;
        else
            return field;
    }
}

/* Sets the columns, and returns how strongly one is named as the puzzle's. */
static int find_columns(table *t, slice text)
{
    field_cursor c = {.rest = text, .separator = t->separator};
    int best = 0, best_answer = 0;

    t->answer_column = NO_COLUMN;
    for (t->columns = 0; !c.finished; t->columns++) {
        slice name = name_in(take_field(&c));
        int rank = nonet_rank_name(name, t->chosen_column);
        /* As in "def solve(grid, puzzle, size):" and "grid, puzzle, n = load()". */
        bool is_code = count_bytes(name, '(') != count_bytes(name, ')') || has_any_of(name, "{=");
        if (!t->chosen_column &&
            (is_code || (length_of(name) > NEAR_MISS && nonet_suggests_puzzle(name))))
            return 0;
        if (t->answer_name && nonet_rank_name(name, t->answer_name) > best_answer) {
            best_answer = nonet_rank_name(name, t->answer_name);
            t->answer_column = t->columns;
        }
        if (rank && rank >= best) {
            t->is_ambiguous = rank == best;
            t->puzzle_column = t->columns;
            best = rank;
        }
    }
    return c.in_quotes ? 0 : best;
}

static void list_columns(table *t, slice text)
{
    field_cursor c = {.rest = text, .separator = t->separator};

    t->has_notes = t->has_rows = false;
    for (t->names.size = t->topics.size = 0; !c.finished; buffer_add_byte(&t->names, '\n')) {
        slice name = name_in(take_field(&c));
        topic about = nonet_rank_name(name, t->chosen_column) ? TOPIC_PLAY : nonet_topic_of(name);
        t->has_notes |= about >= TOPIC_MARKS;
        buffer_add_byte(&t->topics, (uint8_t)about);
        buffer_add(&t->names, name);
    }
    buffer_add_byte(&t->names, '\0');
}

bool nonet_take_header(table *t, slice text)
{
    table best = {0};

    if (is_comment(text) && !(length_of(text) > 1 && is_one_of(text.at[1], ",;\t")))
        return false;
    for (const char *separator = ",\t;"; *separator; separator++) {
        table trial = *t;
        trial.separator = (uint8_t)*separator;
        if (find_columns(&trial, text) && trial.columns > best.columns)
            best = trial;
    }
    if (best.columns) {
        *t = best;
        list_columns(t, text);
    }
    return best.columns;
}

bool nonet_lacks_answers(const table *t)
{
    return t->answer_name &&
           (t->answer_column == NO_COLUMN || t->answer_column == t->puzzle_column);
}

bool nonet_is_before_rows(const table *t, slice text, slice glyphs)
{
    row_fields f = split_row(t, text);

    return has_only(glyphs, " \t,;") || is_remark(t, text, &f) ||
           (is_comment(text) && nonet_is_title(f.puzzle) && !is_empty(f.puzzle));
}

bool nonet_bears_out_header(const table *t, slice text, slice glyphs)
{
    row_fields f = split_row(t, text);
    grid_row row;
    int words = 0, puzzles = 0;

    for (slice rest = glyphs, word; !is_empty(word = nonet_take_word(&rest)); words++)
        puzzles += nonet_suggests_puzzle(word);
    if (is_row_by_itself(t, text) && f.count == t->columns && (t->columns > 1 || words == 1))
        return true;
    if (t->columns == 1)
        return (words == 1 && puzzles) || starts_with(text, "\"");
    nonet_parse_row(glyphs, DIGITS, &row);
    return puzzles || f.in_quotes ||
           (f.count == t->columns && !(is_whole_row(&row) && !row.unusual) &&
            !nonet_is_ruler(glyphs));
}

reading *nonet_pass_text(record_queue *records, slice text, int64_t line)
{
    reading *r = nonet_add_record(records, line);

    r->only_a_row = true;
    r->row = (nonet_row){.text = (const char *)text.at, .size = length_of(text)};
    return r;
}

void nonet_pass_header(table *t, const text_line *line)
{
    if (!t->keeps_rows)
        return;
    nonet_row *row = &nonet_pass_text(t->records, line->whole, line->number)->row;
    row->end = (size_t)(line->text.end - line->whole.at);
    row->names = (const char *)t->names.bytes;
    row->separator = t->separator;
}

/* ---- Rows ---- */

/* The first row is always looked through, since a column of any name may hold a map. */
static void read_other_fields(table *t, slice text, reading *r)
{
    field_cursor c = {.rest = text, .separator = t->separator};
    slice names = contents(&t->names);
    side_notes notes;

    if (t->has_rows && !t->has_notes && !r->lacks_size)
        return;
    clear_notes(&notes);
    for (size_t column = 0; column < t->topics.size && !c.finished; column++) {
        slice name = take_until(&names, '\n'), field = take_field(&c);
        if (column != t->answer_column || t->topics.bytes[column] == TOPIC_ANSWER)
            t->has_notes |=
                nonet_note_value(t->records->scope, &notes, t->topics.bytes[column], name, field);
    }
    t->has_rows = true;
    nonet_apply_notes(t->records, &notes, r);
}

static void read_fields(table *t, slice text, const row_fields *f, reading *r)
{
    if (f->in_quotes) {
        nonet_refuse(r, "a quote is not closed before the next row");
        return;
    }
    if (t->is_ambiguous) {
        nonet_refuse(r, "two columns of the header have the puzzle's name");
        return;
    }
    nonet_read_field(t->records->scope, f->puzzle, r);
    read_other_fields(t, text, r);
    /* With its fields out of place, a row's solution must not stand in for its puzzle, nor a part
     * of its answer for the whole. */
    if ((f->count < t->columns || f->has_extra) &&
        (f->count <= t->puzzle_column || (is_full(r) && t->columns > 1) ||
         (t->answer_name && f->has_extra)))
        nonet_refuse(r, "row has %lu field%s, but the header has %lu", (unsigned long)f->count,
                     f->count == 1 ? "" : "s", (unsigned long)t->columns);
    else if (t->is_open && t->answer_name && f->has_stray_quote)
        nonet_refuse(r, "a stray quote has taken in the lines after it");
}

/* An empty line, a fence, a comment, or a spreadsheet's row with nothing in it. */
static bool holds_no_row(const table *t, slice text, const row_fields *f)
{
    return has_only(text, " \t,;\"`\x1a") || is_remark(t, text, f);
}

static void add_row(table *t, const text_line *line, const row_fields *f)
{
    reading *r = nonet_add_record(t->records, line->number);

    read_fields(t, line->text, f, r);
    if (is_refused(r) && holds_no_row(t, line->text, f)) {
        nonet_drop_records(t->records, t->records->added - 1);
        if (t->keeps_rows)
            nonet_pass_text(t->records, line->whole, line->number);
    } else if (is_refused(r) && t->columns == f->count && nonet_take_header(t, line->text)) {
        nonet_drop_records(t->records, t->records->added - 1);
        nonet_pass_header(t, line);
    } else if (t->keeps_rows) {
        r->row = (nonet_row){.text = (const char *)line->whole.at,
                             .size = length_of(line->whole),
                             .end = f->in_quotes ? 0 : (size_t)(f->end - line->whole.at),
                             .missing = f->count < t->columns ? t->columns - f->count : 0,
                             .separator = t->separator,
                             .answer = t->answer_name ? (const char *)f->answer.at : NULL,
                             .answer_size = length_of(f->answer)};
    }
    release_records(t->records);
}

void nonet_end_table(table *t)
{
    if (!t->is_open)
        return;
    text_line line = {contents(&t->open_row), contents(&t->open_row), t->open_line, false, false};
    while (!is_empty(line.text) && is_one_of(line.text.end[-1], "\r\n"))
        line.text.end--;
    row_fields f = split_row(t, line.text);
    add_row(t, &line, &f);
    t->is_open = false;
}

/* For a line that starts between quotes. A quote that opens its puzzle's field closes nothing. An
 * answer has grids on lines of their own, so there only the quotes tell where a row ends. */
static bool starts_new_row(const table *t, slice text)
{
    if (t->answer_name)
        return false;
    const uint8_t *quote = closing_quote(text);
    row_fields f = split_row(t, text);

    return is_row_by_itself(t, text) || holds_swallowed_row(t, text, (slice){text.at, quote}) ||
           (f.puzzle.at - quote == 1 && nonet_has_puzzle_word(f.puzzle));
}

static bool continue_row(table *t, const text_line *line)
{
    if (t->open_row.size + length_of(line->text) > LONGEST_RECORD) {
        nonet_refuse(nonet_add_record(t->records, t->open_line),
                     TOO_LONG "; is a quote not closed?");
        release_records(t->records);
        return t->is_open = false;
    }
    /* A stray quote must not swallow the rows after it. */
    if (starts_new_row(t, line->text)) {
        nonet_end_table(t);
        return false;
    }
    buffer_add(&t->open_row, line->whole);
    if (!stays_in_quotes(t->separator, line->text))
        nonet_end_table(t);
    return true;
}

bool nonet_add_table_line(table *t, const text_line *line)
{
    if (t->is_open)
        return continue_row(t, line);
    row_fields f = split_row(t, line->text);
    if (!f.in_quotes || is_remark(t, line->text, &f) ||
        (f.count <= t->puzzle_column && !t->answer_name &&
         holds_swallowed_row(t, line->text, (slice){f.last, line->text.end}))) {
        add_row(t, line, &f);
        return true;
    }
    t->open_row.size = 0;
    buffer_add(&t->open_row, line->whole);
    t->open_line = line->number;
    return t->is_open = true;
}

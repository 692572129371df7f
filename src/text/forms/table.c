#include "text/forms/table.h"

#include "text/loose/prose.h"
#include "text/loose/row.h"
#include "text/loose/value.h"

#define NO_COLUMN SIZE_MAX

/* ---- Fields ---- */

typedef struct {
    slice rest;
    int separator;
    bool finished, in_quotes; /* no field is left; the last one's quote was not closed */
} field_cursor;

/* The quote that closes a field, past any doubled ones, or the end. */
static const uint8_t *closing_quote(slice text)
{
    for (;; text.at += 2) {
        text.at = find_byte(text, '"');
        if (length_of(text) < 2 || text.at[1] != '"')
            return text.at;
    }
}

/* The next field, without its quotes. Text after the closing quote makes them part of it. */
static inline slice take_field(field_cursor *c)
{
    slice field = c->rest, inside = c->rest;

    while (!is_empty(inside) && *inside.at == ' ')
        inside.at++;
    bool is_quoted = !is_empty(inside) && *inside.at == '"';
    if (is_quoted) {
        inside.at++;
        c->rest.at = inside.end = closing_quote(inside);
        c->in_quotes = is_empty(c->rest);
    }
    field.end = find_byte(c->rest, c->separator);
    c->finished = field.end == c->rest.end;
    c->rest.at = field.end + !c->finished;
    return is_quoted && has_only((slice){inside.end, field.end}, "\" ") ? inside : field;
}

typedef struct {
    slice puzzle, marks;
    size_t count;
    const uint8_t *end; /* of the header's columns */
    bool in_quotes, has_extra;
} row_fields;

static row_fields split_row(const table *t, slice text)
{
    row_fields f = {.puzzle = {text.at, text.at}, .marks = {text.at, text.at}, .end = text.end};
    field_cursor c = {.rest = text, .separator = t->separator};

    for (; !c.finished; f.count++) {
        if (f.count == t->columns)
            f.end = c.rest.at - 1;
        slice field = take_field(&c);
        if (f.count == t->puzzle_column)
            f.puzzle = field;
        else if (f.count == t->marks_column)
            f.marks = field;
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
    nonet_read_value(f.puzzle, &r);
    return !is_refused(&r) && count_bytes(text, '"') % 2 == 0;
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
    int best = 0;

    t->marks_column = NO_COLUMN;
    for (t->columns = 0; !c.finished; t->columns++) {
        slice name = name_in(take_field(&c));
        int rank = nonet_rank_name(name, t->chosen_column);
        bool is_code = count_bytes(name, '(') != count_bytes(name, ')') || has_any_of(name, "{=");
        if (!t->chosen_column && (is_code || (length_of(name) > 60 && nonet_suggests_puzzle(name))))
            return 0;
        if (spells(name, MARKS_NAME) && !rank)
            t->marks_column = t->columns;
        if (rank && rank >= best) {
            t->is_ambiguous = rank == best;
            t->puzzle_column = t->columns;
            best = rank;
        }
    }
    return c.in_quotes ? 0 : best;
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
    if (best.columns)
        *t = best;
    return best.columns;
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
    nonet_parse_row(glyphs, &row);
    return puzzles || f.in_quotes ||
           (f.count == t->columns && !is_whole_row(&row) && !nonet_is_ruler(glyphs));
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
    field_cursor c = {.rest = line->text, .separator = t->separator};

    if (!t->keeps_rows)
        return;
    for (t->names.size = 0; !c.finished; store_add_byte(&t->names, '\n'))
        store_add(&t->names, name_in(take_field(&c)));
    store_add_byte(&t->names, '\0');

    nonet_row *row = &nonet_pass_text(t->records, line->whole, line->number)->row;
    row->end = (size_t)(line->text.end - line->whole.at);
    row->names = (const char *)t->names.bytes;
    row->separator = t->separator;
}

/* ---- Rows ---- */

static void read_marks(table *t, slice field, reading *r)
{
    reading marks;

    begin_reading(&marks, r->line);
    if (!nonet_read_marks(field, &marks))
        t->records->warning = MARKS_UNREAD;
    else if (is_refused(&marks))
        nonet_refuse(r, MARKS_NAME ": %.120s", marks.problem);
    else
        nonet_apply_marks(marks.candidates, r);
}

static void read_fields(table *t, const row_fields *f, reading *r)
{
    if (f->in_quotes) {
        nonet_refuse(r, "a quote is not closed");
        return;
    }
    if (t->is_ambiguous) {
        nonet_refuse(r, "two columns of the header have the puzzle's name");
        return;
    }
    nonet_read_value(f->puzzle, r);
    /* With its fields out of place, a row's solution must not stand in for its puzzle. */
    if ((f->count < t->columns || f->has_extra) &&
        (f->count <= t->puzzle_column || (is_full(r) && t->columns > 1)))
        nonet_refuse(r, "row has %lu field%s, but the header has %lu", (unsigned long)f->count,
                     f->count == 1 ? "" : "s", (unsigned long)t->columns);
    if (!is_empty(f->marks) && !is_refused(r))
        read_marks(t, f->marks, r);
}

/* An empty line, a fence, a comment, or a spreadsheet's row with nothing in it. */
static bool holds_no_row(const table *t, slice text, const row_fields *f)
{
    return has_only(text, " \t,;\"`\x1a") ||
           (is_comment(text) && (f->count != t->columns || t->puzzle_column == 0));
}

static void add_row(table *t, const text_line *line, const row_fields *f)
{
    reading *r = nonet_add_record(t->records, line->number);

    read_fields(t, f, r);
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
                             .separator = t->separator};
    }
    release_records(t->records);
}

void nonet_end_table(table *t)
{
    if (!t->is_open)
        return;
    text_line line = {stored(&t->open_row), stored(&t->open_row), t->open_line, false, false};
    while (!is_empty(line.text) && is_one_of(line.text.end[-1], "\r\n"))
        line.text.end--;
    row_fields f = split_row(t, line.text);
    add_row(t, &line, &f);
    t->is_open = false;
}

/* Whether a line that starts between quotes ends between quotes too. */
static bool stays_open(const table *t, slice text)
{
    field_cursor c = {.rest = {closing_quote(text), text.end}, .separator = t->separator};

    if (is_empty(c.rest))
        return true;
    for (take_until(&c.rest, t->separator); !c.finished;)
        take_field(&c);
    return c.in_quotes;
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
    if (is_row_by_itself(t, line->text)) {
        nonet_end_table(t);
        return false;
    }
    store_add(&t->open_row, line->whole);
    if (!stays_open(t, line->text))
        nonet_end_table(t);
    return true;
}

bool nonet_add_table_line(table *t, const text_line *line)
{
    if (t->is_open)
        return continue_row(t, line);
    row_fields f = split_row(t, line->text);
    if (!f.in_quotes || is_comment(line->text)) {
        add_row(t, line, &f);
        return true;
    }
    t->open_row.size = 0;
    store_add(&t->open_row, line->whole);
    t->open_line = line->number;
    return t->is_open = true;
}

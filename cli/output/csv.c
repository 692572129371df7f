/* CSV: the puzzle and the command's columns, or with --append a table's own rows and those. */
#include <assert.h>

#include "output/any_puzzle.h"
#include "output/append.h"
#include "output/writer.h"

static void put_header(buffer *out, const command *c)
{
    if (settings.append)
        return;
    put_text(out, "puzzle");
    for (const char *const *column = c->columns; *column; column++)
        put_format(out, ",%s", *column);
    put_char(out, '\n');
}

static void begin_row(worker *w, const uint8_t *puzzle)
{
    w->next_column = 0;
    if (!settings.append) {
        if (puzzle)
            put_any_cells(w, puzzle);
        return;
    }
    const kept_row *row = current_row(w);
    put_bytes(w->out, row_text(w), row->end ? row->end : without_line_end(row_text(w), row->size));
    if (!row->end) /* its quote was never closed */
        put_char(w->out, '"');
    for (size_t i = 0; i < row->missing; i++)
        put_char(w->out, settings.separator);
}

static bool begin_field(worker *w, const char *key)
{
    for (int column = w->next_column; w->command->columns[column]; column++) {
        const char *name = w->command->columns[column];
        if (key != name && strcmp(key, name) != 0) /* they are often one literal */
            continue;
        for (; w->next_column <= column; w->next_column++)
            put_char(w->out, settings.separator);
        return true;
    }
    return false;
}

static void end_row(worker *w)
{
    while (w->command->columns[w->next_column++])
        put_char(w->out, settings.separator);
}

static void put_string(buffer *out, const char *text, size_t size)
{
    const char specials[] = {'"', '\r', '\n', settings.separator, '\0'};

    if (strcspn(text, specials) >= size) {
        put_bytes(out, text, size);
        return;
    }
    put_char(out, '"');
    for (const char *end = text + size; text < end; text++) {
        if (*text == '"')
            put_char(out, '"');
        put_char(out, *text);
    }
    put_char(out, '"');
}

/* A column holds a number, a truth or a name, never a text with escapes. */
static void put_json(buffer *out, const char *value)
{
    assert(!strchr(value, '\\'));
    if (*value == '"')
        put_string(out, value + 1, strlen(value) - 2);
    else if (strcmp(value, "null") != 0)
        put_text(out, value);
}

const writer csv_writer = {"csv",
                           VIEW_FIELDS,
                           put_header,
                           .begin_row = begin_row,
                           .begin_field = begin_field,
                           .end_row = end_row,
                           .put_string = put_string,
                           .put_json = put_json,
                           .put_other_lines = put_rest_of_line,
                           .null = "",
                           .has_columns = true};

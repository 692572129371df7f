#include "input/rows.h"

#include "output/append.h"
#include "output/writer.h"

static void keep_header(const command *c, buffer *out, const nonet_row *row)
{
    put_bytes(out, row->text, row->end);
    for (const char *const *column = c->columns; *column && !c->filters_rows; column++) {
        put_char(out, (char)row->separator);
        put_unused_name(out, row->names, *column);
    }
    put_rest_of_line(out, row->text + row->end, row->size - row->end);
}

static const char *take_header(appended_tables *tables, batch *b, const nonet_row *row)
{
    bool is_first = tables->header.length == 0;

    if (is_first)
        put_bytes(&tables->header, row->names, strlen(row->names) + 1);
    else if (strcmp(tables->header.bytes, row->names) != 0)
        return "--append needs tables with the same columns";
    if (is_first || !tables->is_new_file)
        keep_header(tables->command, &b->other_lines, row);
    tables->is_new_file = false;
    return NULL;
}

static const char *settle_format(appended_tables *tables, int separator)
{
    const writer *format = separator == '{' ? &json_writer : &csv_writer;

    if (tables->separator)
        return separator == tables->separator ? NULL : "--append needs tables of one kind";
    if (settings.format_was_named && settings.format != format)
        return "--append keeps a table's own format, which is not the --format given";
    tables->separator = separator;
    settings.format = format;
    settings.separator = (char)separator;
    return NULL;
}

static size_t mark_size(const char *text, size_t size)
{
    static const char mark[] = "\xef\xbb\xbf";

    return size >= strlen(mark) && memcmp(text, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
}

/* A byte-order mark may only start a file, and JSON may not have one even there. */
static nonet_row without_stray_mark(appended_tables *tables, nonet_row row)
{
    size_t size = mark_size(row.text, row.size);
    bool may_stay = !tables->has_lines && row.separator != '{';

    tables->has_lines = true;
    if (!may_stay) {
        row.text += size;
        row.size -= size;
        row.end -= row.end ? size : 0;
    }
    return row;
}

/* Titles, comments and empty lines. */
static void keep_other_lines(appended_tables *tables, batch *b, const char *text, size_t size)
{
    if (tables->separator)
        settings.format->put_other_lines(&b->other_lines, text, size);
    else
        put_rest_of_line(&tables->preamble, text, size);
}

static void keep_record(batch *b, const nonet_row *row)
{
    if (!b->rows)
        b->rows = allocate(LARGEST_BATCH, sizeof *b->rows);
    b->rows[b->size] = (kept_row){.start = b->row_text.length,
                                  .size = row->size,
                                  .end = row->end,
                                  .missing = row->missing,
                                  .lines_before = b->other_lines.length};
    put_bytes(&b->row_text, row->text, row->size);
    if (row->names)
        put_bytes(&b->row_text, row->names, strlen(row->names) + 1);
}

const char *keep_row(appended_tables *tables, batch *b, const nonet_row *row_as_read,
                     bool is_record)
{
    nonet_row row = without_stray_mark(tables, *row_as_read);
    const char *problem = row.separator ? settle_format(tables, row.separator) : NULL;

    if (problem)
        return problem;
    if (row.separator && tables->preamble.length) {
        const buffer *p = &tables->preamble;
        size_t skipped = row.separator == '{' ? mark_size(p->bytes, p->length) : 0;
        keep_other_lines(tables, b, p->bytes + skipped, p->length - skipped);
        buffer_free(&tables->preamble);
    }
    if (is_record)
        keep_record(b, &row);
    else if (row.names)
        return take_header(tables, b, &row);
    else
        keep_other_lines(tables, b, row.text, row.size);
    return NULL;
}

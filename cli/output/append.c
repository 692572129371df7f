#include "output/append.h"

#include <strings.h>

static bool has_name(const char *names, const char *name, size_t length)
{
    for (const char *end; (end = strchr(names, '\n')); names = end + 1)
        if ((size_t)(end - names) == length && strncasecmp(names, name, length) == 0)
            return true;
    return false;
}

/* "solution", or if that is taken "nonet_solution", then "nonet_solution_2" and so on. */
static void put_unused_name(buffer *out, const char *names, const char *name)
{
    size_t start = out->length;

    put_text(out, name);
    for (unsigned attempt = 1; has_name(names, out->bytes + start, out->length - start);
         attempt++) {
        out->length = start;
        put_format(out, attempt == 1 ? "nonet_%s" : "nonet_%s_%u", name, attempt);
    }
}

static size_t without_line_end(const char *text, size_t size)
{
    while (size > 0 && (text[size - 1] == '\n' || text[size - 1] == '\r'))
        size--;
    return size;
}

/* A file's last line may lack its end, and yet have another row after it. */
static void put_rest_of_line(buffer *out, const char *text, size_t size)
{
    put_bytes(out, text, size);
    if (without_line_end(text, size) == size)
        put_char(out, '\n');
}

/* ---- While reading ---- */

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
    output_format format = separator == '{' ? FORMAT_JSON : FORMAT_CSV;

    if (tables->separator)
        return separator == tables->separator ? NULL : "--append needs tables of one kind";
    if (settings.format_was_named && settings.format != format)
        return "--append keeps a table's own format, which is not the --format given";
    tables->separator = separator;
    settings.format = format;
    settings.separator = (char)separator;
    return NULL;
}

const char *keep_row(appended_tables *tables, batch *b, const nonet_row *row, bool is_record)
{
    const char *problem = row->separator ? settle_format(tables, row->separator) : NULL;

    if (problem)
        return problem;
    if (!is_record && row->names)
        return take_header(tables, b, row);
    if (!is_record) {
        put_rest_of_line(&b->other_lines, row->text, row->size);
        return NULL;
    }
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
    return NULL;
}

/* ---- While answering ---- */

void put_lines_before(worker *w, size_t index)
{
    const batch *b = w->batch;
    size_t start = index > 0 ? b->rows[index - 1].lines_before : 0;
    size_t end = index < b->size ? b->rows[index].lines_before : b->other_lines.length;

    if (end > start)
        put_bytes(w->out, b->other_lines.bytes + start, end - start);
}

static const kept_row *current_row(const worker *w)
{
    return &w->batch->rows[w->index];
}

static const char *row_text(const worker *w)
{
    return w->batch->row_text.bytes + current_row(w)->start;
}

/* A row with no place for new fields gets one: its open quote is closed, or a line that is not JSON
 * becomes a string in an object. */
static void put_broken_row(buffer *out, const char *text, size_t size)
{
    if (settings.format == FORMAT_JSON) {
        put_text(out, "{\"row\": ");
        put_json_bytes(out, text, size);
    } else {
        put_bytes(out, text, size);
        put_char(out, '"');
    }
}

void put_row_start(worker *w)
{
    const kept_row *row = current_row(w);

    if (w->command->filters_rows)
        return;
    if (row->end)
        put_bytes(w->out, row_text(w), row->end);
    else
        put_broken_row(w->out, row_text(w), without_line_end(row_text(w), row->size));
    for (size_t i = 0; i < row->missing; i++)
        put_char(w->out, settings.separator);
}

void put_row_end(worker *w)
{
    const kept_row *row = current_row(w);
    size_t start = row->end ? row->end : without_line_end(row_text(w), row->size);

    if (w->command->filters_rows)
        start = 0;
    else if (!row->end && settings.format == FORMAT_JSON)
        put_char(w->out, '}');
    put_rest_of_line(w->out, row_text(w) + start, row->size - start);
}

void put_new_key(worker *w, const char *key)
{
    put_unused_name(w->out, row_text(w) + current_row(w)->size, key);
}

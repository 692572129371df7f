#include "output/append.h"

#include <strings.h>

static bool has_name(const char *names, const char *name, size_t length)
{
    for (const char *end; (end = strchr(names, '\n')); names = end + 1)
        if ((size_t)(end - names) == length && strncasecmp(names, name, length) == 0)
            return true;
    return false;
}

void put_unused_name(buffer *out, const char *names, const char *name)
{
    size_t start = out->length;

    put_text(out, name);
    for (unsigned attempt = 1; has_name(names, out->bytes + start, out->length - start);
         attempt++) {
        out->length = start;
        put_format(out, attempt == 1 ? "nonet_%s" : "nonet_%s_%u", name, attempt);
    }
}

size_t without_line_end(const char *text, size_t size)
{
    while (size > 0 && (text[size - 1] == '\n' || text[size - 1] == '\r'))
        size--;
    return size;
}

void put_rest_of_line(buffer *out, const char *text, size_t size)
{
    put_bytes(out, text, size);
    if (without_line_end(text, size) == size)
        put_char(out, '\n');
}

void put_lines_before(worker *w, size_t index)
{
    const batch *b = w->batch;
    size_t start = index > 0 ? b->rows[index - 1].lines_before : 0;
    size_t end = index < b->size ? b->rows[index].lines_before : b->other_lines.length;

    if (end > start)
        put_bytes(w->out, b->other_lines.bytes + start, end - start);
}

void put_row_end(worker *w, bool was_begun)
{
    const kept_row *row = current_row(w);
    size_t start = row->end ? row->end : without_line_end(row_text(w), row->size);

    start = was_begun ? start : 0;
    put_rest_of_line(w->out, row_text(w) + start, row->size - start);
}

/* JSON Lines: an object for each record, or with --append a file's own objects with more keys. */
#include "output/any_puzzle.h"
#include "output/append.h"
#include "output/writer.h"

/* A line that is not a JSON object becomes a string in one, which is left open. */
static void begin_wrapping(buffer *out, const char *text, size_t size)
{
    put_text(out, "{\"row\": ");
    put_json_string(out, text, without_line_end(text, size));
}

/* Every line must parse, so a title or a comment is wrapped, and an empty line left out. */
static void put_other_lines(buffer *out, const char *text, size_t size)
{
    for (const char *end = text + size, *next; text < end; text = next + (next < end)) {
        bool is_empty = true;
        for (next = text; next < end && *next != '\n' && *next != '\r'; next++)
            is_empty &= *next == ' ' || *next == '\t';
        if (is_empty)
            continue;
        begin_wrapping(out, text, (size_t)(next - text));
        put_text(out, "}\n");
    }
}

static const char *keys_of_row(const worker *w)
{
    return row_text(w) + current_row(w)->size;
}

static void begin_row(worker *w, const uint8_t *puzzle)
{
    w->row_is_empty = false;
    if (settings.append && current_row(w)->end) {
        put_bytes(w->out, row_text(w), current_row(w)->end);
        w->row_is_empty = !*keys_of_row(w);
    } else if (settings.append) {
        begin_wrapping(w->out, row_text(w), current_row(w)->size);
    } else if (puzzle) {
        put_text(w->out, "{\"puzzle\": \"");
        put_any_cells(w, puzzle);
        put_char(w->out, '"');
    } else {
        put_text(w->out, "{\"puzzle\": null");
    }
}

static bool begin_field(worker *w, const char *key)
{
    put_text(w->out, w->row_is_empty ? "\"" : ", \"");
    w->row_is_empty = false;
    if (settings.append)
        put_unused_name(w->out, keys_of_row(w), key);
    else
        put_text(w->out, key);
    put_text(w->out, "\": ");
    return true;
}

static void end_row(worker *w)
{
    if (!settings.append || !current_row(w)->end)
        put_char(w->out, '}');
}

static void put_json(buffer *out, const char *value)
{
    put_text(out, value);
}

const writer json_writer = {"json",
                            VIEW_FIELDS,
                            .begin_row = begin_row,
                            .begin_field = begin_field,
                            .end_row = end_row,
                            .put_string = put_json_string,
                            .put_json = put_json,
                            .put_other_lines = put_other_lines,
                            .quote = '"',
                            .null = "null"};

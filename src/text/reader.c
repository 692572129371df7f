/* The reader's public functions, and its fast path. */
#include "text/reader.h"

#include <stdio.h>

#include "api/rules.h"
#include "text/plain_line.h"

enum { STORES = 10 };

static void list_stores(nonet_reader *r, store *all[STORES])
{
    store *stores[STORES] = {&r->lines.begun,  &r->glyphs,         &r->column,
                             &r->preamble,     &r->records.memory, &r->loose.block.rows,
                             &r->table.names,  &r->table.open_row, &r->markup.tag,
                             &r->brackets.keys};
    memcpy(all, stores, sizeof stores);
}

int nonet_reader_new(const char *rules, nonet_reader **reader)
{
    if (!reader)
        return NONET_ERROR_ARGUMENT;
    *reader = NULL;
    int status = check_rules(rules);
    if (status < 0)
        return status;
    nonet_reader *r = *reader = calloc(1, sizeof *r);
    if (!r)
        return NONET_ERROR_MEMORY;
    r->decoder.piece = r->lines.text = slice_of("");
    r->loose.records = r->loose.block.records = r->table.records = r->markup.records =
        r->brackets.nest.records = &r->records;
    return NONET_OK;
}

void nonet_reader_free(nonet_reader *reader)
{
    store *all[STORES];

    if (!reader)
        return;
    list_stores(reader, all);
    for (int i = 0; i < STORES; i++)
        free(all[i]->bytes);
    free(reader);
}

static bool is_out_of_memory(nonet_reader *r)
{
    store *all[STORES];
    bool failed = false;

    list_stores(r, all);
    for (int i = 0; i < STORES; i++)
        failed |= all[i]->failed;
    return failed;
}

int nonet_reader_set(nonet_reader *reader, const char *key, const char *value)
{
    if (!reader || !key || !value || reader->was_fed)
        return NONET_ERROR_ARGUMENT;
    if (strcmp(key, "rows") == 0 && (strcmp(value, "keep") == 0 || strcmp(value, "drop") == 0)) {
        reader->keeps_rows = reader->table.keeps_rows = strcmp(value, "keep") == 0;
        return NONET_OK;
    }
    if (strcmp(key, "column") != 0 || !*value)
        return NONET_ERROR_ARGUMENT;
    reader->column.size = 0;
    char *copy = store_extend(&reader->column, strlen(value) + 1);
    if (!copy)
        return NONET_ERROR_MEMORY;
    reader->table.chosen_column = reader->brackets.nest.chosen_key =
        memcpy(copy, value, strlen(value) + 1);
    return NONET_OK;
}

int nonet_reader_feed(nonet_reader *reader, const void *bytes, size_t size)
{
    if (!reader || reader->decoder.ended || (size && !bytes))
        return NONET_ERROR_ARGUMENT;
    if (!reader->finished && (!is_empty(reader->decoder.piece) || !is_empty(reader->lines.text) ||
                              reader->is_unfinished))
        return NONET_ERROR_ARGUMENT;
    reader->was_fed = true;
    reader->decoder.ended = size == 0;
    if (size)
        reader->decoder.piece = (slice){bytes, (const uint8_t *)bytes + size};
    return NONET_OK;
}

/* Returns false if there is no line, for now or for good. */
static bool fetch_line(nonet_reader *r)
{
    while (!nonet_next_line(&r->lines, &r->line)) {
        if (r->lines.ended) {
            nonet_end_routes(r);
            r->finished = true;
            return false;
        }
        r->lines.text = nonet_decode(&r->decoder);
        if (r->decoder.refusal)
            nonet_refuse(nonet_refuse_text(r), "%s", r->decoder.refusal);
        r->lines.ended = is_empty(r->lines.text) && r->decoder.ended;
        if (r->finished || (is_empty(r->lines.text) && !r->lines.ended))
            return false;
    }
    return true;
}

static bool is_idle(const nonet_reader *r)
{
    return expects_puzzles(r) && !r->finished && !r->is_unfinished && !has_released(&r->records) &&
           is_between_lines(&r->lines);
}

static void give(nonet_reader *r, const reading *next)
{
    bool has_grid = !is_refused(next) && !next->only_a_row;

    r->record = (nonet_record){.grid = has_grid ? next->grid : NULL,
                               .candidates = has_grid && next->has_marks ? next->candidates : NULL,
                               .problem = is_refused(next) ? next->problem : NULL,
                               .line = next->line,
                               .row = next->row.text ? &next->row : NULL};
    r->given += !next->only_a_row;
}

static void check_count(nonet_reader *r)
{
    if (r->loose.stated_count && r->loose.stated_count != r->given) {
        snprintf(r->warning, sizeof r->warning, "the first line counts %ld puzzles, but %ld follow",
                 (long)r->loose.stated_count, (long)r->given);
        r->records.warning = r->warning;
    }
}

/* Not inlined, so that the fast path saves no registers. */
__attribute__((noinline)) static int read_in_stages(nonet_reader *r)
{
    while (!has_released(&r->records) && !r->finished && (r->is_unfinished || fetch_line(r)))
        r->is_unfinished = !nonet_route_line(r);
    r->takes_plain_lines = false;
    if (is_out_of_memory(r))
        return NONET_ERROR_MEMORY;
    if (!has_released(&r->records)) {
        if (r->lines.ended)
            check_count(r);
        return 0;
    }
    give(r, record_at(&r->records, r->records.taken++));
    r->takes_plain_lines = is_idle(r);
    return 1;
}

int nonet_reader_next(nonet_reader *reader, const nonet_record **record)
{
    if (!reader || !record)
        return NONET_ERROR_ARGUMENT;
    *record = &reader->record;

    const uint8_t *text = reader->lines.text.at;
    if (!reader->takes_plain_lines || length_of(reader->lines.text) < CELLS + 2)
        return read_in_stages(reader);
    size_t length = text[CELLS] == '\r' ? CELLS + 1 : CELLS;
    if (text[length] != '\n' || !read_plain_cells(text, reader->grid))
        return read_in_stages(reader);
    reader->lines.text.at = text + length + 1;
    reader->record = (nonet_record){.grid = reader->grid, .line = ++reader->lines.count};
    reader->given++;
    return 1;
}

int nonet_reader_pause(nonet_reader *reader)
{
    if (!reader)
        return NONET_ERROR_ARGUMENT;
    if (!reader->finished && is_between_lines(&reader->lines))
        nonet_pause_block(&reader->loose.block);
    return has_released(&reader->records);
}

const char *nonet_reader_warning(const nonet_reader *reader)
{
    return reader ? reader->records.warning : NULL;
}

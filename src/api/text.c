/* The public functions that read and write text. */
#include <limits.h>

#include "api/context.h"
#include "puzzle/board.h"
#include "text/forms/writer.h"
#include "text/plain.h"
#include "text/reader.h"
#include "text/syntax/json.h"

static slice bytes_at(const void *bytes, size_t size)
{
    return size ? (slice){bytes, (const uint8_t *)bytes + size} : slice_of("");
}

int nonet_reader_new(const char *rules, nonet_reader **reader)
{
    if (!reader)
        return NONET_ERROR_ARGUMENT;
    *reader = NULL;
    bool takes_any_puzzle = rules && strcmp(rules, "any") == 0;
    int status = takes_any_puzzle ? NONET_OK : check_rules(rules);
    if (status < 0)
        return status;
    if (!(*reader = malloc(sizeof **reader)))
        return NONET_ERROR_MEMORY;
    nonet_begin_reader(*reader, !takes_any_puzzle);
    return NONET_OK;
}

void nonet_reader_free(nonet_reader *reader)
{
    if (reader)
        nonet_release_reader(reader);
    free(reader);
}

int nonet_reader_set(nonet_reader *reader, const char *key, const char *value)
{
    if (!reader || !key || !value || reader->was_fed)
        return NONET_ERROR_ARGUMENT;
    const setting *s = nonet_find_setting(nonet_reader_settings, key);
    return s ? nonet_apply_setting(s, reader, value, NULL) : NONET_ERROR_ARGUMENT;
}

int nonet_reader_expect_position(nonet_reader *reader, const nonet_puzzle *puzzle)
{
    if (!reader || !puzzle || reader->was_fed)
        return NONET_ERROR_ARGUMENT;
    nonet_expect_position(reader, puzzle);
    return NONET_OK;
}

int nonet_reader_feed(nonet_reader *reader, const void *bytes, size_t size)
{
    if (!reader || (size && !bytes))
        return NONET_ERROR_ARGUMENT;
    return nonet_give_piece(reader, bytes_at(bytes, size)) ? NONET_OK : NONET_ERROR_ARGUMENT;
}

int nonet_reader_next(nonet_reader *reader, const nonet_record **record)
{
    if (!reader || !record)
        return NONET_ERROR_ARGUMENT;
    *record = &reader->record;
    return nonet_next_record(reader);
}

size_t nonet_reader_grids(nonet_reader *reader, size_t most, uint8_t *grids, int64_t *first_line)
{
    if (!reader || !grids)
        return 0;
    if (first_line)
        *first_line = reader->lines.count + 1;
    return nonet_read_plain(reader, most, grids);
}

int nonet_reader_pause(nonet_reader *reader)
{
    return reader ? nonet_pause_reader(reader) : NONET_ERROR_ARGUMENT;
}

const char *nonet_reader_doubt(nonet_reader *reader)
{
    return reader ? nonet_doubt_reader(reader) : NULL;
}

const char *nonet_reader_warning(const nonet_reader *reader)
{
    return reader ? reader->records.warning : NULL;
}

int nonet_write(const char *form, const uint8_t *grid, const uint16_t *candidates, char *text,
                size_t size)
{
    int status =
        form && (text || !size) ? nonet_check_puzzle(NULL, grid, candidates) : NONET_ERROR_ARGUMENT;
    char whole[NONET_TEXT_SIZE];

    if (status < 0)
        return status;
    size_t length = nonet_write_form(form, grid ? grid : nonet_no_clues, candidates, whole);
    return length ? nonet_store_text(bytes_at(whole, length), text, size) : NONET_ERROR_UNSUPPORTED;
}

int nonet_cell_name(int size, int cell, char name[NONET_NAME_SIZE])
{
    if (!name || size < SMALLEST_SIZE || size > LARGEST_SIZE || cell < 0 || cell >= size * size)
        return NONET_ERROR_ARGUMENT;
    nonet_board square = nonet_square_board(size);
    return nonet_board_name(&square, cell, name);
}

int nonet_board_cell(const nonet_board *b, int row, int column)
{
    return b ? board_cell(b, row, column) : ABSENT;
}

int nonet_board_name(const nonet_board *b, int cell, char name[NONET_NAME_SIZE])
{
    if (!b || !name || cell < 0 || cell >= b->cell_count + b->extra_cells)
        return NONET_ERROR_ARGUMENT;
    memcpy(name, nonet_name_cell(b, cell).text, NONET_NAME_SIZE);
    return NONET_OK;
}

int nonet_board_find(const nonet_board *b, const char *name)
{
    return b && name ? nonet_find_cell(b, slice_of(name)) : NONET_ERROR_ARGUMENT;
}

int nonet_json(nonet_context *context, int positions, const nonet_member **members)
{
    if (!context || !members)
        return refuse(context, "the call needs a context, and a place for its result");
    json_writer *w = nonet_workspace(context, ROOM_JSON, sizeof *w, nonet_json_writer_release);
    int count = w ? nonet_write_json(w, &context->latest, positions) : NONET_ERROR_MEMORY;

    *members = count > 0 ? w->members : NULL;
    return count ? noted(context, count) : refuse(context, "the context holds no record");
}

int nonet_json_string(const void *bytes, size_t count, char *text, size_t size)
{
    buffer quoted = {0};

    if ((count && !bytes) || (size && !text) || count > INT_MAX / sizeof "\\u0000")
        return NONET_ERROR_ARGUMENT;
    nonet_quote_json(&quoted, bytes_at(bytes, count));
    return nonet_hand_over(&quoted, text, size);
}

/* Reads lines of 81 cells, and 81 integers between white space. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "grid/grid.h"
#include "nonet.h"
#include "text/plain_line.h"

enum { LONGEST_LINE = 1 << 12 };

struct nonet_reader {
    const uint8_t *piece, *piece_end;
    bool ended, any_record;
    int64_t line_number; /* of the latest whole line */

    uint8_t line[LONGEST_LINE];
    size_t line_length;
    bool line_is_whole, in_comment, too_long;

    int integers; /* cells so far of a puzzle that spans lines */
    int64_t integers_line;
    int bad_row_size;
    int64_t bad_row_line;

    uint8_t grid[CELLS];
    char problem[96];
    nonet_record record;
};

int nonet_reader_new(const char *rules, nonet_reader **reader)
{
    if (!reader)
        return NONET_ERROR_ARGUMENT;
    *reader = NULL;
    if (!rules || strcmp(rules, "9x9") != 0)
        return rules ? NONET_ERROR_UNSUPPORTED : NONET_ERROR_ARGUMENT;
    *reader = calloc(1, sizeof **reader);
    return *reader ? NONET_OK : NONET_ERROR_MEMORY;
}

void nonet_reader_free(nonet_reader *reader)
{
    free(reader);
}

int nonet_reader_feed(nonet_reader *reader, const void *bytes, size_t size)
{
    if (!reader || reader->ended || reader->piece != reader->piece_end || (size && !bytes))
        return NONET_ERROR_ARGUMENT;
    reader->ended = size == 0;
    if (size) {
        reader->piece = bytes;
        reader->piece_end = reader->piece + size;
    }
    return NONET_OK;
}

int nonet_reader_set(nonet_reader *reader, const char *key, const char *value)
{
    return reader && key && value ? NONET_ERROR_UNSUPPORTED : NONET_ERROR_ARGUMENT;
}

/* This reader holds nothing back, and has no doubts. */
int nonet_reader_pause(nonet_reader *reader)
{
    return reader ? 0 : NONET_ERROR_ARGUMENT;
}

const char *nonet_reader_warning(const nonet_reader *reader)
{
    (void)reader;
    return NULL;
}

static bool accept(nonet_reader *r, int64_t line)
{
    r->record = (nonet_record){.grid = r->grid, .line = line};
    r->integers = 0;
    return r->any_record = true;
}

__attribute__((format(printf, 3, 4))) static bool refuse(nonet_reader *r, int64_t line,
                                                         const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(r->problem, sizeof r->problem, format, arguments);
    va_end(arguments);
    r->record = (nonet_record){.problem = r->problem, .line = line};
    r->integers = r->bad_row_size = 0;
    return r->any_record = true;
}

static bool end_integers(nonet_reader *r)
{
    if (r->bad_row_size)
        return refuse(r, r->bad_row_line, "row has %d cells, expected 9", r->bad_row_size);
    if (r->integers != CELLS)
        return refuse(r, r->integers_line, "%d cells, expected 81", r->integers);
    return accept(r, r->integers_line);
}

/* Gathers the next line, without its comment. Returns false if the piece ends first. */
static bool gather_line(nonet_reader *r)
{
    while (!r->line_is_whole && r->piece != r->piece_end) {
        uint8_t byte = *r->piece++;
        r->line_is_whole = byte == '\n';
        r->in_comment |= byte == '#';
        r->too_long |= r->line_length == LONGEST_LINE;
        if (!r->line_is_whole && !r->in_comment && !r->too_long)
            r->line[r->line_length++] = byte;
    }
    return r->line_is_whole |= r->ended && r->line_length > 0;
}

/* Returns true if there is a record. The line stays if that record came before it. */
static bool read_line(nonet_reader *r)
{
    uint8_t cells[LONGEST_LINE];
    int count = 0, runs = 0, stray = -1;
    bool in_run = false, too_long = r->too_long;

    for (size_t i = 0; i < r->line_length; i++) {
        uint8_t byte = r->line[i];
        bool is_cell = byte == '.' || (byte >= '0' && byte <= '9');
        if (is_cell)
            cells[count++] = byte == '.' ? 0 : (uint8_t)(byte - '0');
        else if (byte != ' ' && byte != '\t' && byte != '\r' && stray < 0)
            stray = (int)i;
        runs += is_cell && !in_run;
        in_run = is_cell;
    }
    bool continues = stray < 0 && runs == count && r->integers + count <= CELLS;
    if (r->integers && !continues)
        return end_integers(r);

    int64_t line = ++r->line_number;
    r->line_length = 0;
    r->line_is_whole = r->in_comment = r->too_long = false;
    if (too_long)
        return refuse(r, line, "the line is too long for a puzzle");
    if (stray >= 0)
        return refuse(r, line, "column %d is not a digit or a blank", stray + 1);
    if (!continues && (runs != 1 || count != CELLS))
        return refuse(r, line, "%d cells, expected 81", count);
    if (r->integers == 0)
        r->integers_line = line;
    if (count > 1 && count % 9 != 0 && !r->bad_row_size) {
        r->bad_row_size = count;
        r->bad_row_line = line;
    }
    memcpy(r->grid + r->integers, cells, (size_t)count);
    r->integers += count;
    return r->integers == CELLS && end_integers(r);
}

static bool read_record(nonet_reader *r)
{
    while (gather_line(r))
        if (read_line(r))
            return true;
    if (r->ended && r->integers)
        return end_integers(r);
    return r->ended && !r->any_record && refuse(r, 0, "no puzzle found");
}

int nonet_reader_next(nonet_reader *reader, const nonet_record **record)
{
    if (!reader || !record)
        return NONET_ERROR_ARGUMENT;
    *record = &reader->record;
    if (reader->piece_end - reader->piece > CELLS && reader->piece[CELLS] == '\n' &&
        !reader->line_length && !reader->in_comment && !reader->integers &&
        read_plain_cells(reader->piece, reader->grid)) {
        reader->piece += CELLS + 1;
        return accept(reader, ++reader->line_number);
    }
    return read_record(reader);
}

#include "text/plain.h"

#include "text/syntax/plain_line.h"

static bool expects_plain_rows(const nonet_reader *r)
{
    const table *t = &r->table;

    return r->has_header && !t->is_open && !t->keeps_rows && !t->is_ambiguous && t->has_rows &&
           !t->has_notes;
}

plain_form nonet_plain_form(const nonet_reader *r)
{
    if (!leaves_classic_alone(r->records.scope) || r->finished || r->is_unfinished ||
        r->records.taken < r->records.added || !is_between_lines(&r->lines))
        return PLAIN_NONE;
    return expects_puzzles(r) ? PLAIN_LINES : expects_plain_rows(r) ? PLAIN_ROWS : PLAIN_NONE;
}

/* Each of these returns where the text after its part starts, or NULL if the part is not plain or
 * is too near the end of the text. */

static inline const uint8_t *pass_line_end(const uint8_t *at)
{
    return at[0] == '\n' ? at + 1 : at[0] == '\r' && at[1] == '\n' ? at + 2 : NULL;
}

static inline const uint8_t *read_cells(slice text, uint8_t *grid)
{
    return length_of(text) >= CELLS + 2 && read_plain_cells(text.at, grid) ? text.at + CELLS : NULL;
}

static inline const uint8_t *pass_field(slice text, uint8_t separator)
{
    for (; length_of(text) > 16; text.at += 16) {
        sixteen c = load_sixteen(text.at);
        sixteen stops = (sixteen)((c == separator) | (c == '"') | (c == '\n') | (c == '\r'));
        if (any_set(stops))
            return text.at + first_set(stops);
    }
    return NULL;
}

static inline const uint8_t *read_row(const table *t, slice text, uint8_t *grid)
{
    if (length_of(text) > LONGEST_RECORD)
        text.end = text.at + LONGEST_RECORD;
    for (size_t column = 0;; column++) {
        const uint8_t *end = column == t->puzzle_column ? read_cells(text, grid)
                                                        : pass_field(text, (uint8_t)t->separator);
        if (!end || column + 1 == t->columns)
            return end;
        if (*end != t->separator)
            return NULL;
        text.at = end + 1;
    }
}

size_t nonet_read_plain(nonet_reader *r, size_t most, uint8_t *grids)
{
    const plain_form form = r->plain;
    slice text = r->lines.text;
    size_t count = 0;

    for (; form != PLAIN_NONE && count < most; count++) {
        uint8_t *grid = grids + count * CELLS;
        const uint8_t *end =
            form == PLAIN_LINES ? read_cells(text, grid) : read_row(&r->table, text, grid);
        if (!end || !(end = pass_line_end(end)))
            break;
        text.at = end;
    }
    r->lines.text = text;
    r->lines.count += (int64_t)count;
    r->given += (int64_t)count;
    return count;
}

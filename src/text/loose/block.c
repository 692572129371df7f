#include "text/loose/block.h"

#include <stdio.h>

#include "text/loose/nine_rows.h"
#include "text/loose/partition.h"

enum {
    MOST_ROWS_HELD = 1000 * CELLS, /* which bounds memory, and is whole grids in any layout */
    WIDEST_GAP = 3                 /* more empty lines, or rulers, part rows no further */
};

static grid_row *rows_of(const row_block *b)
{
    return ITEMS(&b->rows, grid_row);
}

static void widen(row_gap *gap, row_gap more)
{
    int empty_lines = gap->empty_lines + more.empty_lines, rulers = gap->rulers + more.rulers;

    gap->empty_lines = (uint8_t)(empty_lines < WIDEST_GAP ? empty_lines : WIDEST_GAP);
    gap->rulers = (uint8_t)(rulers < WIDEST_GAP ? rulers : WIDEST_GAP);
    gap->has_divider |= more.has_divider;
}

/* Nine dashes, or bars with nothing between, are a row only if other rows use that blank. */
static bool may_be_ruler(const grid_row *row)
{
    unsigned kinds = BLANK_DASH | BLANK_STAR | BLANK_UNDERSCORE | BLANK_SPACE | BLANK_ODD;

    if (row->width < 9 || row->label || is_faulty(row) || is_several(row->blanks) ||
        !(row->blanks & (row->bars ? kinds | BLANK_FIELD : kinds)))
        return false;
    for (int i = 0; i < WIDEST_ROW; i++)
        if (row->cells[i])
            return false;
    return true;
}

static bool is_ruler_here(const row_block *b, const grid_row *row)
{
    return may_be_ruler(row) && !(row->blanks & b->blanks);
}

/* Turns the rows that have proved to be rulers into gaps. */
static void drop_rulers(row_block *b)
{
    grid_row *rows = rows_of(b);
    size_t kept = 0;
    row_gap gap = {0};

    for (size_t i = 0; i < block_size(b); i++) {
        widen(&gap, rows[i].gap);
        if (is_ruler_here(b, &rows[i])) {
            widen(&gap, (row_gap){.rulers = 1, .has_divider = rows[i].is_divider});
        } else {
            rows[kept] = rows[i];
            rows[kept++].gap = gap;
            gap = (row_gap){0};
        }
    }
    widen(&b->gap, gap);
    b->rows.size = kept * sizeof *rows;
}

static bool is_long_line(const grid_row *row)
{
    return row->integers >= MANY_WORDS;
}

/* A long line of integers that has joined no others is a damaged puzzle by itself. */
static void read_rows(row_block *b)
{
    const grid_row *rows = rows_of(b);

    for (size_t first = 0, end; first < block_size(b); first = end + 1) {
        for (end = first; end < block_size(b) && !is_long_line(&rows[end]);)
            end++;
        if (end > first)
            nonet_partition(rows + first, end - first, b->goes_on && first == 0, b->records);
        if (end < block_size(b))
            nonet_refuse_cell_count(nonet_add_record(b->records, rows[end].line),
                                    rows[end].integers, "");
    }
}

/* A table of nine columns has such lines above its header. */
static bool is_only_empty_lines(const row_block *b)
{
    for (size_t i = 0; i < block_size(b); i++)
        if (rows_of(b)[i].width != 9 || filled_fields(rows_of(b) + i))
            return false;
    return block_size(b) < MOST_OF_A_GRID;
}

void nonet_end_block(row_block *b)
{
    if (!b->blanks)
        drop_rulers(b);
    if (is_only_empty_lines(b))
        b->rows.size = 0;
    if (nonet_are_wrapped(&b->integers))
        nonet_read_wrapped(&b->integers, rows_of(b), b->records);
    else
        read_rows(b);
    nonet_clear_integers(&b->integers);
    release_records(b->records);
    b->rows.size = b->rows_told = b->blanks = 0;
    b->gap = (row_gap){0};
    b->goes_on = b->awaits_again = false;
}

static bool is_column(const row_block *b)
{
    return block_size(b) && is_lone_cell(rows_of(b));
}

/* How many rows have come since a gap at least as wide as the present one, up to a limit. */
static size_t rows_since_gap(const row_block *b, size_t limit)
{
    const grid_row *end = rows_of(b) + block_size(b);
    size_t count = 1;

    while (count < block_size(b) && count < limit &&
           gap_weight(end[-(ptrdiff_t)count].gap) < gap_weight(b->gap))
        count++;
    return count;
}

void nonet_add_gap(row_block *b, row_gap gap)
{
    size_t size = block_size(b);

    b->goes_on &= size > 0;
    if (size == 0 || b->awaits_again)
        return;
    widen(&b->gap, gap);
    size_t enough = b->gap.empty_lines ? MOST_OF_A_GRID : 9;
    if (nonet_are_wrapped(&b->integers) ||
        (is_column(b) ? size % CELLS == 0 || (size % 9 != 0 && rows_since_gap(b, 2) > 1)
                      : rows_since_gap(b, enough) == enough))
        nonet_end_block(b);
}

bool nonet_is_within_grid(const row_block *b)
{
    return block_size(b) % 9 != 0 && !b->gap.empty_lines && !is_column(b) &&
           !may_be_ruler(rows_of(b) + block_size(b) - 1) &&
           !is_long_line(rows_of(b) + block_size(b) - 1);
}

static bool holds_whole_grids(const row_block *b)
{
    size_t size = block_size(b);

    if (nonet_are_wrapped(&b->integers))
        return true;
    if (is_column(b))
        return size > 1 && size % CELLS == (rows_of(b)->may_be_count && size / CELLS <= DIGITS);
    if (size == 10)
        return nonet_is_markdown(rows_of(b), size);
    if (size == 0 || size % 9 != 0 || nonet_is_markdown(rows_of(b), size))
        return false;
    return !nonet_is_column_header(rows_of(b) + size - 9);
}

void nonet_pause_block(row_block *b)
{
    if (b->awaits_again || !holds_whole_grids(b))
        return;
    bool touches_next = gap_weight(b->gap) == 0;
    nonet_end_block(b);
    b->goes_on = touches_next;
}

/* ---- Rows that are being typed ---- */

/* Only rows of nine show that a short one is a slip. Without any, the lines may be a smaller grid,
 * or 81 integers wrapped at another width, so then just the first is doubted. */
const char *nonet_doubt_block(row_block *b)
{
    const grid_row *rows = rows_of(b);
    size_t size = block_size(b), nines = 0, at = b->rows_told;

    for (size_t i = 0; i < size; i++)
        nines += is_whole_row(&rows[i]);
    while (at < size && (rows[at].width >= 9 || (!nines && size > 1) || is_column(b)))
        at++;
    b->rows_told = size;
    if (at >= size || nonet_are_wrapped(&b->integers) || (at + 1 < size && size >= 9))
        return NULL;
    b->awaits_again = at + 1 == size;
    snprintf(b->doubt, sizeof b->doubt, "row %d has %d cell%s, expected 9%s", (int)(at % 9) + 1,
             rows[at].width, rows[at].width == 1 ? "" : "s",
             b->awaits_again ? "; type that row again" : "");
    return b->doubt;
}

static void drop_doubted_row(row_block *b, const grid_row *next)
{
    const grid_row *last = rows_of(b) + block_size(b) - 1;

    b->awaits_again = false;
    if (block_size(b) == 1 && next->width != 9)
        return;
    b->gap = last->gap;
    b->rows.size -= sizeof *last;
    b->rows_told = block_size(b);
    b->integers.is_broken = true;
}

/* ---- Adding rows ---- */

static void drop_column_header(row_block *b)
{
    size_t size = block_size(b);

    if (size < 10)
        return;
    grid_row *header = rows_of(b) + size - 10;
    if (!nonet_is_column_header(header) || !nonet_are_labelled(header + 1))
        return;
    header[1].gap = header->gap;
    memmove(header, header + 1, 9 * sizeof *header);
    b->rows.size -= sizeof *header;
    b->integers.is_broken = true;
}

void nonet_add_row(row_block *b, const grid_row *row, slice glyphs)
{
    if (b->awaits_again)
        drop_doubted_row(b, row);
    bool may_be_wrapped = row->integers && wants_more_integers(&b->integers);

    if (block_size(b) && is_column(b) != is_lone_cell(row) && !nonet_is_within_grid(b) &&
        !may_be_wrapped)
        nonet_end_block(b);
    if (b->blanks && is_ruler_here(b, row)) {
        nonet_add_gap(b, (row_gap){.rulers = 1, .has_divider = row->is_divider});
        return;
    }
    if (row->blanks && !may_be_ruler(row)) {
        bool is_first = !b->blanks;
        b->blanks |= row->blanks;
        if (is_first)
            drop_rulers(b);
    }

    grid_row *added = buffer_extend(&b->rows, sizeof *row);
    if (!added)
        return;
    *added = *row;
    nonet_add_integers(&b->integers, glyphs, row->integers);
    added->gap = b->gap;
    b->gap = (row_gap){0};
    drop_column_header(b);
    if (block_size(b) >= MOST_ROWS_HELD)
        nonet_pause_block(b);
    if (block_size(b) >= MOST_ROWS_HELD + CELLS)
        nonet_end_block(b);
}

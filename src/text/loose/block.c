#include "text/loose/block.h"

#include <stdio.h>

#include "text/loose/partition.h"

enum {
    MOST_ROWS_HELD = 1000 * CELLS, /* these two bound memory */
    MOST_TEXT_HELD = 1 << 24,
    LONGEST_KEPT_LINE = 1024,
    WIDEST_GAP = 3 /* more empty lines, or rulers, part rows no further */
};

static grid_row *rows_of(const row_block *b)
{
    return ITEMS(&b->rows, grid_row);
}

static grid_row *last_row(const row_block *b)
{
    return rows_of(b) + block_size(b) - 1;
}

static kept_text keep(row_block *b, slice glyphs)
{
    kept_text part = {(uint32_t)b->grids.text.size, (uint32_t)length_of(glyphs)};

    if (length_of(glyphs) > LONGEST_KEPT_LINE || part.start > 2 * MOST_TEXT_HELD)
        return (kept_text){0};
    buffer_add(&b->grids.text, glyphs);
    return part;
}

static void widen(row_gap *gap, row_gap more)
{
    int empty_lines = gap->empty_lines + more.empty_lines, rulers = gap->rulers + more.rulers;

    gap->empty_lines = (uint8_t)(empty_lines < WIDEST_GAP ? empty_lines : WIDEST_GAP);
    gap->rulers = (uint8_t)(rulers < WIDEST_GAP ? rulers : WIDEST_GAP);
    gap->has_divider |= more.has_divider;
    gap->ruler = more.ruler.length ? more.ruler : gap->ruler;
}

/* ---- Rows that turn out to be rulers or titles ---- */

bool nonet_may_be_ruler(const grid_row *row)
{
    unsigned kinds = BLANK_DASH | BLANK_STAR | BLANK_UNDERSCORE | BLANK_SPACE;

    return row->width >= SMALLEST_SIZE && row->blank_count == row->width && !row->label &&
           !is_several(row->blanks) &&
           (row->blanks & (row->bars || row->width < DIGITS ? kinds | BLANK_FIELD : kinds));
}

static bool is_ruler_here(const row_block *b, const grid_row *row)
{
    bool is_spaced = row->blanks & BLANK_SPACE; /* and so as wide as any size needs */

    return nonet_may_be_ruler(row) &&
           !((row->blanks & b->blanks) &&
             (is_spaced || row->width == b->width || row->width == b->size));
}

/* Turns the rows that have proved to be rulers into gaps. */
static void drop_rulers(row_block *b)
{
    grid_row *rows = rows_of(b);
    size_t count = 0;
    row_gap gap = {0};

    for (size_t i = 0; i < block_size(b); i++) {
        widen(&gap, rows[i].gap);
        if (is_ruler_here(b, &rows[i])) {
            widen(&gap, (row_gap){0, 1, rows[i].is_divider, rows[i].text});
        } else {
            rows[count] = rows[i];
            rows[count++].gap = gap;
            gap = (row_gap){0};
        }
    }
    widen(&b->gap, gap);
    b->rows.size = count * sizeof *rows;
}

/* Letters as wide as a row are one only among other rows with letters, or in a large grid. */
static bool ends_with_title(const row_block *b)
{
    return block_size(b) && last_row(b)->may_be_title &&
           (block_size(b) == 1 ||
            (last_row(b)->width <= DIGITS && !last_row(b)[-1].unusual &&
             filled_fields(last_row(b)) && last_row(b)[-1].blank_count < last_row(b)[-1].width));
}

/* Too few words, or a table's empty lines above its header. */
static bool is_only_layout(const row_block *b)
{
    size_t titles = 0, empty = 0;

    for (size_t i = 0; i < block_size(b); i++) {
        titles += rows_of(b)[i].may_be_title;
        empty += !filled_fields(&rows_of(b)[i]);
    }
    return (titles == block_size(b) &&
            (titles < SMALLEST_SIZE ||
             (!b->blanks && (b->width < DIGITS || titles < most_of_a_grid(b->width))))) ||
           (empty == block_size(b) && empty < most_of_a_grid(DIGITS));
}

/* ---- Ending ---- */

static bool is_long_line(const grid_row *row)
{
    return row->integers >= MANY_WORDS;
}

/* A long line of integers that has joined no others is a damaged puzzle by itself. */
static void read_rows(row_block *b)
{
    record_queue *q = b->grids.records;
    grid_row *rows = rows_of(b);

    for (size_t first = 0, end; first < block_size(b); first = end + 1) {
        for (end = first; end < block_size(b) && !is_long_line(&rows[end]);)
            end++;
        if (end > first)
            nonet_partition(&b->grids, rows + first, end - first, b->goes_on && first == 0);
        if (end < block_size(b))
            nonet_refuse_cell_count(q->scope, nonet_add_record(q, rows[end].line),
                                    rows[end].integers, "");
    }
}

void nonet_clear_block(row_block *b)
{
    nonet_clear_integers(&b->integers);
    b->rows.size = b->grids.text.size = b->rows_told = b->blanks = 0;
    b->gap = (row_gap){0};
    b->goes_on = b->awaits_again = false;
}

void nonet_end_block(row_block *b)
{
    record_queue *q = b->grids.records;

    if (!b->blanks)
        drop_rulers(b);
    if (ends_with_title(b))
        b->rows.size -= sizeof(grid_row);
    if (nonet_are_wrapped(&b->integers))
        nonet_read_wrapped(&b->integers, rows_of(b), q);
    else if (!is_only_layout(b))
        read_rows(b);
    if (nonet_held_grid(&b->grids.maps, q))
        release_all_but_last(q);
    else
        release_records(q);
    nonet_clear_block(b);
}

static bool is_column(const row_block *b)
{
    return block_size(b) && is_lone_cell(rows_of(b));
}

/* How many rows have come since a gap at least as wide as the present one, up to a limit. */
static size_t rows_since_gap(const row_block *b, size_t limit)
{
    size_t count = 1;

    while (count < block_size(b) && count < limit &&
           gap_weight((last_row(b) + 1 - count)->gap) < gap_weight(b->gap))
        count++;
    return count;
}

void nonet_add_gap(row_block *b, row_gap gap, slice ruler)
{
    size_t count = block_size(b), size = (size_t)b->size;

    b->goes_on &= count > 0;
    if (count == 0 || b->awaits_again)
        return;
    gap.ruler = keep(b, ruler);
    widen(&b->gap, gap);
    size_t enough = b->gap.empty_lines ? most_of_a_grid(b->size) : size;
    if (nonet_are_wrapped(&b->integers) || (ends_with_title(b) && !last_row(b)->blanks) ||
        (is_column(b)
             ? count % (size * size) == 0 || (count % size != 0 && rows_since_gap(b, 2) > 1)
             : rows_since_gap(b, enough) == enough))
        nonet_end_block(b);
}

bool nonet_is_within_grid(const row_block *b)
{
    return block_size(b) && block_size(b) % (size_t)b->size != 0 && !b->gap.empty_lines &&
           !is_column(b) && !nonet_may_be_ruler(last_row(b)) && !is_long_line(last_row(b)) &&
           !ends_with_title(b);
}

static bool holds_whole_grids(const row_block *b)
{
    size_t count = block_size(b), size = (size_t)b->size, cells = size * size;

    if (count == 0 || nonet_are_wrapped(&b->integers))
        return count > 0;
    if (is_column(b))
        return count > 1 && count % cells == (rows_of(b)->may_be_count && count / cells <= DIGITS);
    if (nonet_is_markdown(rows_of(b), count))
        return count == size + 1;
    return count % size == 0 && !nonet_is_column_header(last_row(b) + 1 - size, b->size);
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

/* Only whole rows show that a short one is a slip. Without any, the lines may be a smaller grid, or
 * 81 integers wrapped at another width, so then just a first that is nearly nine is doubted. */
const char *nonet_doubt_block(row_block *b)
{
    const grid_row *rows = rows_of(b);
    size_t count = block_size(b), whole = 0, at = b->rows_told;
    int size = b->size;

    if (count == 2 && !b->grids.records->scope->size)
        size = rows[rows[1].own_width > rows->own_width].own_width;

    for (size_t i = 0; i < count; i++)
        whole += rows[i].own_width >= size && !is_faulty(&rows[i]);
    while (at < count &&
           (rows[at].own_width >= size || is_column(b) || rows[at].may_be_title ||
            (!whole && (count > 1 || (nonet_is_exact(rows) && rows->width < DIGITS - 2)))))
        at++;
    b->rows_told = count;
    if (at >= count || nonet_are_wrapped(&b->integers) || (at + 1 < count && count >= (size_t)size))
        return NULL;
    b->awaits_again = at + 1 == count;
    snprintf(b->doubt, sizeof b->doubt, "row %d has %d cell%s, expected %d%s",
             (int)(at % (size_t)size) + 1, rows[at].own_width, rows[at].own_width == 1 ? "" : "s",
             size, b->awaits_again ? "; type that row again" : "");
    return b->doubt;
}

static void drop_doubted_row(row_block *b, const grid_row *next)
{
    b->awaits_again = false;
    if (block_size(b) == 1 && next->width != b->size)
        return;
    b->gap = last_row(b)->gap;
    b->rows.size -= sizeof *next;
    b->rows_told = block_size(b);
    b->integers.is_broken = true;
}

/* ---- Adding rows ---- */

/* The latest row's label tells how far up a header would be. */
static void drop_column_header(row_block *b)
{
    const grid_row *last = last_row(b);
    int number = last->label ? last->label - 1 : nonet_counts_as(last->cells[0], 0);

    for (int count = number; count <= number + DIGITS + 1;
         count += count == number + 1 ? DIGITS - 1 : 1) {
        if (count < SMALLEST_SIZE || (size_t)count >= block_size(b))
            continue;
        grid_row *header = last_row(b) - count;
        if (nonet_is_column_header(header, count) && nonet_are_labelled(header + 1, count)) {
            header[1].gap = header->gap;
            memmove(header, header + 1, (size_t)count * sizeof *header);
            b->rows.size -= sizeof *header;
            b->integers.is_broken = true;
            return;
        }
    }
}

static bool starts_block(const row_block *b, const grid_row *row)
{
    enum { ROW_SLIP = 2 };
    const grid_row *last = last_row(b);
    bool within_grid = nonet_is_within_grid(b);

    if (ends_with_title(b))
        return row->width != last->width ||
               (row->width <= DIGITS && !row->unusual && row->blank_count < row->width);
    if (row->may_be_title && !nonet_may_be_ruler(last) &&
        !(row->width == last->width + 1 && nonet_is_column_header(last, last->width)))
        return abs(row->width - last->width) >
               (within_grid && (last->unusual || b->size > DIGITS) ? ROW_SLIP : 0);
    return is_column(b) != is_lone_cell(row) && !within_grid &&
           !(row->integers && wants_more_integers(&b->integers));
}

void nonet_add_row(row_block *b, const grid_row *row, slice glyphs)
{
    if (b->awaits_again)
        drop_doubted_row(b, row);
    if (b->blanks && is_ruler_here(b, row)) {
        nonet_add_gap(b, (row_gap){.rulers = 1, .has_divider = row->is_divider}, glyphs);
        return;
    }
    if (block_size(b) && starts_block(b, row))
        nonet_end_block(b);
    b->width = nonet_may_be_ruler(row) ? b->width : row->width;
    if (row->blanks && !nonet_may_be_ruler(row)) {
        bool is_first = !b->blanks;
        b->blanks |= row->blanks;
        if (is_first)
            drop_rulers(b);
    }

    grid_row *added = buffer_extend(&b->rows, sizeof *row);
    if (!added)
        return;
    *added = *row;
    added->text = keep(b, glyphs);
    added->gap = b->gap;
    b->gap = (row_gap){0};
    nonet_add_integers(&b->integers, glyphs, row->integers);
    drop_column_header(b);
    if (block_size(b) <= WIDEST_ROW)
        b->size = nonet_likely_size(b->grids.records->scope, rows_of(b), block_size(b));
    if (block_size(b) >= MOST_ROWS_HELD || b->grids.text.size >= MOST_TEXT_HELD)
        nonet_pause_block(b);
    if (block_size(b) >= MOST_ROWS_HELD + CELLS || b->grids.text.size >= 2 * MOST_TEXT_HELD)
        nonet_end_block(b);
}

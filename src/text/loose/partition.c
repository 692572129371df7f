#include "text/loose/partition.h"

#include <assert.h>

#include <stdio.h>

/* Rows that should have been about this many puzzles keep that many places. */
static void keep_places(const grid_row *rows, size_t count, size_t height, record_queue *records)
{
    for (size_t first = height; first + height / 2 < count; first += height)
        nonet_refuse(nonet_add_record(records, rows[first].line),
                     "cannot tell where this puzzle starts, after the fault above");
}

static int size_of(const grid_reader *g, grid_row *rows, size_t count)
{
    int size = nonet_fitting_size(g, rows, count);

    return size ? size : nonet_likely_size(g->records->scope, rows, count);
}

/* Rulers may stand anywhere in a grid that is alone. Among others, they show where each starts. */
static bool is_evenly_split(const grid_row *rows, int size, bool is_alone)
{
    int band = 1;
    bool has_empty_line = false, is_even = true;

    while (band < size && !gap_weight(rows[band].gap))
        band++;
    for (int i = 1; i < size; i++) {
        is_even &= (gap_weight(rows[i].gap) > 0) == (i % band == 0);
        has_empty_line |= rows[i].gap.empty_lines > 0;
    }
    return (is_even && size % band == 0) || (is_alone && !has_empty_line);
}

/* Lines of 16 or 25 cells without a digit above 9 are more likely small puzzles than rows. */
static bool refuse_small_puzzles(const grid_reader *g, const grid_row *rows, size_t count, int size)
{
    for (size_t i = 0; i < count; i++)
        if (size != DIGITS || !nonet_size_with((size_t)rows[i].own_width) ||
            rows[i].text.length != (size_t)rows[i].own_width)
            return false;
    for (size_t i = 0; i < count; i++)
        nonet_refuse_cell_count(g->records->scope, nonet_add_record(g->records, rows[i].line),
                                rows[i].own_width, "");
    return true;
}

static void read_grids(grid_reader *g, grid_row *rows, size_t count)
{
    if (nonet_read_halves(g, rows, count))
        return;
    int size = size_of(g, rows, count);
    size_t height = (size_t)size;

    assert(height >= SMALLEST_SIZE);
    if (count == height + 1 && rows->may_be_title && !rows->blanks) { /* a wordoku's word */
        rows++;
        count--;
    }
    if (refuse_small_puzzles(g, rows, count, size))
        return;
    if (count % height != 0) {
        nonet_refuse_rows(g, rows, count, size);
        if ((size_t)rows->own_width != count)
            keep_places(rows, count, height, g->records);
        return;
    }
    for (grid_row *grid = rows; grid < rows + count; grid += size) {
        nonet_read_rows(g, grid, size);
        reading *r = record_at(g->records, g->records->added - 1);
        if (!is_refused(r) && !is_evenly_split(grid, size, count == height))
            nonet_refuse(r, "empty lines or rulers split these %d rows unevenly", size);
    }
}

bool nonet_is_markdown(const grid_row *rows, size_t count)
{
    if (count < SMALLEST_SIZE || count > LARGEST_SIZE + 1 || !rows[1].gap.has_divider ||
        rows[1].gap.empty_lines)
        return false;
    for (size_t i = 2; i < count; i++)
        if (gap_weight(rows[i].gap))
            return false;
    return true;
}

static void read_markdown(grid_reader *g, grid_row *rows, size_t count)
{
    bool has_header =
        nonet_is_column_header(rows, rows->own_width) || mask_size(rows->empty) == rows->width ||
        (!nonet_fitting_size(g, rows, count) && nonet_fitting_size(g, rows + 1, count - 1));

    read_grids(g, rows + has_header, count - has_header);
}

/* The end of the part that starts at `first`, where gaps of this weight divide the rows. */
static size_t end_of_part(const grid_row *rows, size_t count, size_t first, int weight)
{
    do
        first++;
    while (first < count && gap_weight(rows[first].gap) < weight);
    return first;
}

/* Parts too small to be grids. If they are bands and do not add up, each grid's worth of them is
 * taken by itself, which finds the one at fault. */
static void read_small_parts(grid_reader *g, grid_row *rows, size_t count, size_t parts, int weight)
{
    enum { ROWS_AMISS = 2 }; /* more, and the parts are not bands with a row missing or extra */
    int size = nonet_likely_size(g->records->scope, rows, count);
    size_t band = (size_t)nonet_box_height(size), bands = (size_t)size / band;
    bool are_bands = parts % bands == 0 && count + ROWS_AMISS >= band * parts &&
                     count <= band * parts + ROWS_AMISS;

    for (size_t first = 0, end; first < count; first = end) {
        end = are_bands ? first : count;
        for (size_t i = 0; i < bands && end < count; i++)
            end = end_of_part(rows, count, end, weight);
        read_grids(g, rows + first, end - first);
    }
}

/* Divides at the widest gaps, and then the large parts at their own. */
static void divide(grid_reader *g, grid_row *rows, size_t count)
{
    size_t first_small = 0, small_parts = 0;
    int widest = 0;

    for (size_t i = 1; i < count; i++)
        widest = gap_weight(rows[i].gap) > widest ? gap_weight(rows[i].gap) : widest;
    if (nonet_is_markdown(rows, count)) {
        read_markdown(g, rows, count);
        return;
    }
    if (widest == 0 || (size_t)size_of(g, rows, count) == count ||
        (size_t)rows->own_width == count) {
        read_grids(g, rows, count);
        return;
    }
    for (size_t first = 0, end; first < count; first = end) {
        end = end_of_part(rows, count, first, widest);
        bool is_small = end - first < most_of_a_grid(size_of(g, rows + first, end - first));
        small_parts += is_small;
        if (is_small)
            continue;
        read_small_parts(g, rows + first_small, first - first_small, small_parts, widest);
        divide(g, rows + first, end - first);
        first_small = end;
        small_parts = 0;
    }
    read_small_parts(g, rows + first_small, count - first_small, small_parts, widest);
}

static void read_lone_cells(const grid_row *rows, size_t count, record_queue *records)
{
    cell_list list;

    clear_list(&list);
    for (const grid_row *row = rows; row < rows + count; row++) {
        if ((is_faulty(row) || row->width != 1 || row->label) && !list.fault.line)
            list.fault = (placed_fault){
                row->line, is_faulty(row) ? row->fault : (cell_fault){"the value is out of range"}};
        nonet_add_sign(&list, row->cells[0], row->line);
    }
    nonet_read_list(records->scope, &list, nonet_add_record(records, rows->line));
}

static void read_column(grid_reader *g, grid_row *rows, size_t count)
{
    size_t size = (size_t)expected_size(g->records->scope), cells = size * size;
    bool has_count = rows->may_be_count && count % cells == 1 && count > 1 &&
                     (rows->cells[0].number == count / cells || rows->cells[0].number == size);

    rows += has_count;
    count -= has_count;
    if (count < size) {
        nonet_refuse_rows(g, rows, 1, (int)size);
    } else if (count % cells != 0) {
        read_lone_cells(rows, count, g->records);
        keep_places(rows, count, cells, g->records);
    } else {
        for (size_t first = 0; first < count; first += cells)
            read_lone_cells(rows + first, cells, g->records);
    }
}

void nonet_partition(grid_reader *g, grid_row *rows, size_t count, bool goes_on)
{
    uint64_t first = g->records->added;

    if (is_lone_cell(rows))
        read_column(g, rows, count);
    else
        divide(g, rows, count);

    reading *r = record_at(g->records, first);
    size_t used = first < g->records->added ? strlen(r->problem) : 0;
    if (goes_on && used && count % (size_t)rows->size != 0)
        snprintf(r->problem + used, sizeof r->problem - used,
                 "; the grids that it touches above may have been misread");
}

#include "text/loose/partition.h"

#include <stdio.h>

#include "text/loose/cell_list.h"
#include "text/loose/nine_rows.h"

/* Rows that should have been about this many puzzles keep that many places. */
static void keep_places(const grid_row *rows, size_t count, size_t height, record_queue *records)
{
    for (size_t first = height; first + height / 2 < count; first += height)
        nonet_refuse(nonet_add_record(records, rows[first].line),
                     "cannot tell where this puzzle starts, after the fault above");
}

static void refuse_rows(const grid_row *rows, size_t count, record_queue *records)
{
    nonet_refuse_rows(rows, count, nonet_add_record(records, rows->line));
    if (!nonet_is_other_size(rows, count))
        keep_places(rows, count, 9, records);
}

/* Rulers may stand anywhere in a grid that is alone. Among others, they show where each starts. */
static bool is_evenly_split(const grid_row *rows, bool is_alone)
{
    enum { BANDS = 1 << 3 | 1 << 6, EVERY_ROW = 0x1fe };
    unsigned gaps = 0;
    bool has_empty_line = false;

    for (int i = 1; i < 9; i++) {
        gaps |= (unsigned)(gap_weight(rows[i].gap) > 0) << i;
        has_empty_line |= rows[i].gap.empty_lines > 0;
    }
    return gaps == 0 || gaps == BANDS || gaps == EVERY_ROW || (is_alone && !has_empty_line);
}

static void read_in_nines(const grid_row *rows, size_t count, record_queue *records)
{
    if (count % 9 != 0) {
        refuse_rows(rows, count, records);
        return;
    }
    for (const grid_row *grid = rows; grid < rows + count; grid += 9) {
        reading *r = nonet_add_record(records, grid->line);
        nonet_read_nine_rows(grid, r);
        if (!is_refused(r) && !is_evenly_split(grid, count == 9))
            nonet_refuse(r, "empty lines or rulers split these nine rows unevenly");
    }
}

bool nonet_is_markdown(const grid_row *rows, size_t count)
{
    if (count < 9 || count > 10 || !rows[1].gap.has_divider || rows[1].gap.empty_lines)
        return false;
    for (size_t i = 2; i < count; i++)
        if (gap_weight(rows[i].gap))
            return false;
    return true;
}

static void read_markdown(const grid_row *rows, size_t count, record_queue *records)
{
    bool has_header = count == 10 || nonet_is_column_header(rows) ||
                      __builtin_popcount(rows->empty) == rows->width;
    read_in_nines(rows + has_header, count - has_header, records);
}

/* The end of the part that starts at `first`, where gaps of this weight divide the rows. */
static size_t end_of_part(const grid_row *rows, size_t count, size_t first, int weight)
{
    do
        first++;
    while (first < count && gap_weight(rows[first].gap) < weight);
    return first;
}

/* Parts too small to be grids. If they are bands and do not add up, each three are taken as a grid,
 * which finds the one at fault. */
static void read_small_parts(const grid_row *rows, size_t count, size_t parts, int weight,
                             record_queue *records)
{
    enum { ROWS_AMISS = 2 }; /* more, and the parts are not bands with a row missing or extra */
    bool are_bands =
        parts % 3 == 0 && count + ROWS_AMISS >= 3 * parts && count <= 3 * parts + ROWS_AMISS;

    for (size_t first = 0, end; first < count; first = end) {
        end = are_bands ? first : count;
        for (int band = 0; band < 3 && end < count; band++)
            end = end_of_part(rows, count, end, weight);
        read_in_nines(rows + first, end - first, records);
    }
}

/* Divides at the widest gaps, and then the large parts at their own. */
static void divide(const grid_row *rows, size_t count, record_queue *records)
{
    int widest = 0;

    for (size_t i = 1; i < count; i++)
        widest = gap_weight(rows[i].gap) > widest ? gap_weight(rows[i].gap) : widest;
    if (nonet_is_markdown(rows, count)) {
        read_markdown(rows, count, records);
        return;
    }
    if (count == 9 || widest == 0 || nonet_is_other_size(rows, count)) {
        read_in_nines(rows, count, records);
        return;
    }
    size_t first_small = 0, small_parts = 0;
    for (size_t first = 0, end; first < count; first = end) {
        end = end_of_part(rows, count, first, widest);
        small_parts += end - first < MOST_OF_A_GRID;
        if (end - first < MOST_OF_A_GRID)
            continue;
        read_small_parts(rows + first_small, first - first_small, small_parts, widest, records);
        divide(rows + first, end - first, records);
        first_small = end;
        small_parts = 0;
    }
    read_small_parts(rows + first_small, count - first_small, small_parts, widest, records);
}

static void read_lone_cells(const grid_row *rows, size_t count, reading *r)
{
    cell_list list = {0};

    for (const grid_row *row = rows; row < rows + count; row++) {
        if ((is_faulty(row) || row->width != 1 || row->label) && !list.fault.line)
            list.fault = (placed_fault){
                row->line, is_faulty(row) ? row->fault : (cell_fault){"the value is out of range"}};
        nonet_add_digits(&list, row->cells[0], row->line);
    }
    nonet_finish_list(&list, r);
}

static void read_column(const grid_row *rows, size_t count, record_queue *records)
{
    bool has_count =
        rows->may_be_count && count % CELLS == 1 && count > 1 &&
        ((size_t)lowest_digit(rows->cells[0]) == count / CELLS || rows->cells[0] == digit_bit(9));

    rows += has_count;
    count -= has_count;
    if (count < 9) {
        refuse_rows(rows, 1, records);
    } else if (count % CELLS != 0) {
        read_lone_cells(rows, count, nonet_add_record(records, rows->line));
        keep_places(rows, count, CELLS, records);
    } else {
        for (size_t first = 0; first < count; first += CELLS)
            read_lone_cells(rows + first, CELLS, nonet_add_record(records, rows[first].line));
    }
}

void nonet_partition(const grid_row *rows, size_t count, bool goes_on, record_queue *records)
{
    uint64_t first = records->added;

    if (is_lone_cell(rows))
        read_column(rows, count, records);
    else
        divide(rows, count, records);

    reading *r = record_at(records, first);
    size_t used = strlen(r->problem);
    if (goes_on && used && count % 9 != 0)
        snprintf(r->problem + used, sizeof r->problem - used,
                 "; the grids that it touches above may have been misread");
}

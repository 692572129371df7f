#include "text/loose/grid.h"

#include "text/loose/walls.h"

static void read_anew(const grid_reader *g, grid_row *rows, size_t count, int size)
{
    for (grid_row *row = rows; row < rows + count; row++) {
        if (row->size == size || row->text.length == 0)
            continue;
        grid_row was = *row;
        nonet_parse_row(kept(contents(&g->text), was.text), size, row);
        row->own_width = was.own_width;
        row->line = was.line;
        row->text = was.text;
        row->gap = was.gap;
    }
}

/* ---- Labels ---- */

/* A chessboard's letters leave out I. */
static bool comes_next(int number, int previous, bool is_first, bool may_skip_i)
{
    return is_first ? number == 0 || number == 1
                    : number == previous + 1 || (may_skip_i && previous == 8 && number == 10);
}

static bool have_written_labels(const grid_row *rows, int count)
{
    for (int i = 0; i < count; i++)
        if (!comes_next(rows[i].label - 1, rows[i - (i > 0)].label - 1, i == 0, count == DIGITS))
            return false;
    return true;
}

static bool first_column_counts(const grid_row *rows, int count)
{
    for (int i = 0, previous = 0; i < count; i++) {
        int number = nonet_counts_as(rows[i].cells[0], previous);
        if (rows[i].label || rows[i].width != rows->width ||
            !comes_next(number, previous, i == 0, count == DIGITS))
            return false;
        previous = number;
    }
    return true;
}

static bool have_number_labels(const grid_row *rows, int size)
{
    return rows->width > size && first_column_counts(rows, size);
}

bool nonet_is_column_header(const grid_row *row, int count)
{
    int corner = row->width > count && filled_fields(row) >> count & 1;

    if (row->label || count > LARGEST_SIZE || filled_fields(row) >> corner != mask_up_to(count))
        return false;
    for (int i = 0, previous = 0; i < count; i++) {
        int number = nonet_counts_as(row->cells[corner + i], previous);
        if (!comes_next(number, previous, i == 0, false))
            return false;
        previous = number;
    }
    return true;
}

/* ---- Columns ---- */

/* What the rows of a grid have in common. */
typedef struct {
    unsigned blanks;
    uint32_t filled, empty; /* the columns in which some field is so */
    int faulty;
    bool same_width;
    bool is_written_out; /* every cell is written, so that empty fields are only margins */
    uint32_t columns;    /* otherwise, those that hold the cells; 0 if that is in doubt */
} survey;

static uint32_t find_columns(const grid_row *rows, int size, const survey *s)
{
    int labels = have_number_labels(rows, size);
    uint32_t filled = s->filled & ~(uint32_t)labels, columns = mask_up_to(size) << labels;

    if (!s->same_width || rows->width < size || rows->width > WIDEST_ROW)
        return 0;
    if (s->empty == 1u << (size - 1) && !(filled >> (size - 1)) && (s->blanks & WRITTEN_BLANKS))
        return 0; /* a cell too few, and a final separator */
    if (!(filled & ~columns))
        return rows->width == size + labels || (filled >> labels & 1) ? columns : 0;
    columns = mask_up_to(size) << __builtin_ctz(filled);
    return !labels && !(filled & ~columns) && filled >> __builtin_ctz(filled) >> (size - 1)
               ? columns
               : 0;
}

static survey survey_rows(const grid_row *rows, int size)
{
    survey s = {.same_width = true};
    bool same_fields = true, all_filled = true;

    for (const grid_row *row = rows; row < rows + size; row++) {
        s.blanks |= row->blanks;
        s.filled |= filled_fields(row);
        s.empty |= row->empty;
        s.faulty += is_faulty(row);
        s.same_width &= row->width == rows->width && row->bars == rows->bars;
        same_fields &= filled_fields(row) == filled_fields(rows);
        all_filled &= mask_size(filled_fields(row)) == size && row->width <= WIDEST_ROW;
    }
    s.is_written_out = all_filled && (same_fields || (s.blanks & WRITTEN_BLANKS) || !s.empty);
    s.columns = s.is_written_out ? 0 : find_columns(rows, size, &s);
    return s;
}

bool nonet_are_labelled(const grid_row *rows, int count)
{
    return have_number_labels(rows, count) ? !survey_rows(rows, count).is_written_out
                                           : have_written_labels(rows, count);
}

/* ---- The size ---- */

/* A letter counts as the lowest digit above 9. */
static int highest_digit(const grid_row *rows, size_t count, int first_column)
{
    int highest = 0;

    for (const grid_row *row = rows; row < rows + count; row++) {
        for (int i = first_column; i < row->width && i < WIDEST_ROW; i++) {
            sign s = row->cells[i];
            int digit = is_unusual(s) && is_letter(s.glyph) ? DIGITS + 1
                        : s.number == NO_NUMBER             ? 0
                                                            : s.number;
            highest = digit > highest ? digit : highest;
        }
    }
    return highest;
}

/* Without a digit above 9, a large grid may be a 9x9 with a border. A small one with spare columns
 * may be a 9x9 that has lost rows. */
static bool shows_size(const grid_row *rows, size_t count, int size, const survey *s)
{
    int highest = highest_digit(rows, (size_t)size,
                                first_column_counts(rows, size - 1) ||
                                    first_column_counts(rows + 1, size - 1));

    if (size >= DIGITS)
        return size == DIGITS || highest > DIGITS;
    return rows->width == size || s->is_written_out ||
           (count == (size_t)size && highest > 0 && (highest <= size || rows->width < DIGITS));
}

int nonet_fitting_size(const grid_reader *g, grid_row *rows, size_t count)
{
    int stated = g->records->scope->size;

    for (int size = LARGEST_SIZE; size >= SMALLEST_SIZE && count; size--) {
        if (count % (size_t)size != 0 || (stated && size != stated))
            continue;
        read_anew(g, rows, (size_t)size, size);
        survey s = survey_rows(rows, size);
        if ((s.is_written_out || s.columns) && 2 * s.faulty < size &&
            (stated || size == DIGITS || shows_size(rows, count, size, &s)))
            return size;
    }
    return 0;
}

int nonet_likely_size(const scope *s, const grid_row *rows, size_t count)
{
    enum { FEWEST_VOTES = 3 };
    int votes[WIDEST_ROW + 1] = {0}, width = DIGITS;
    int voters = count < WIDEST_ROW ? (int)count : WIDEST_ROW;

    for (int i = 0; i < voters; i++) {
        int own = rows[i].own_width <= WIDEST_ROW ? rows[i].own_width : 0;
        width = ++votes[own] > votes[width] ? own : width;
    }
    if (s->size || width == DIGITS || voters < FEWEST_VOTES)
        return expected_size(s);
    int labels =
            first_column_counts(rows, FEWEST_VOTES) || first_column_counts(rows + 1, voters - 1),
        size = width - labels;
    int highest = highest_digit(rows, (size_t)voters, labels);
    bool is_shown =
        size > DIGITS ? highest > DIGITS : voters != DIGITS && (highest <= size || voters <= size);
    return size >= SMALLEST_SIZE && size <= LARGEST_SIZE && is_shown ? size : DIGITS;
}

/* ---- Reading ---- */

/* The first row with a bad cell or an odd width. A label does not count if most rows have one. */
static placed_fault first_bad_row(const grid_row *rows, size_t count, int size)
{
    placed_fault fault = {0};
    size_t labelled = 0;

    for (size_t i = 0; i < count; i++)
        labelled += nonet_apparent_width(&rows[i]) == size + 1;
    for (const grid_row *row = rows; row < rows + count && !fault.line; row++) {
        if (is_faulty(row))
            fault = (placed_fault){row->line, row->fault};
        else if (!nonet_is_column_header(row, size))
            nonet_note_row_width(&fault, nonet_apparent_width(row) - (2 * labelled > count), size,
                                 row->line);
    }
    return fault;
}

void nonet_refuse_rows(const grid_reader *g, grid_row *rows, size_t count, int size)
{
    reading *r = nonet_add_record(g->records, rows->line);
    bool is_square = count != (size_t)size && count > DIGITS && count <= LARGEST_SIZE &&
                     (size_t)rows[count / 2].own_width == count;

    read_anew(g, rows, count, size);
    placed_fault fault = first_bad_row(rows, count, size);
    for (size_t i = 0; i < count && count == (size_t)size; i++)
        nonet_note_row_width(&fault, rows[i].width, size, rows[i].line);
    r->line = fault.line ? fault.line : r->line;
    if (is_square)
        nonet_refuse(r, "row has %d cells, expected %d; " SAY_THE_SIZE, (int)count, size,
                     (int)count, (int)count, (int)count);
    else if (count == 1 && fault.line && !is_faulty(rows))
        nonet_refuse_cell_count(g->records->scope, r, rows->width,
                                " on a line, or one row on each");
    else if (fault.line)
        nonet_refuse(r, "%s", fault.cause.text);
    else if (count == (size_t)size)
        nonet_refuse(r, "the rows differ in their separators");
    else
        nonet_refuse(r, "grid has %lu row%s, expected %d%s", (unsigned long)count,
                     count == 1 ? "" : "s", size,
                     count > (size_t)size &&
                             !(filled_fields(rows) && filled_fields(&rows[count - 1]))
                         ? " (a line of separators is an empty row)"
                         : "");
}

/* What leaves a doubt about a row's blanks or label, or NULL. */
static const char *doubt_of_row(const grid_row *rows, const grid_row *row, const survey *s)
{
    int dotted = 0;

    for (int i = 0; i < row->size && row->is_cut_off; i++)
        dotted += (rows[i].blanks & BLANK_DOT) != 0;
    if (is_faulty(row))
        return row->fault.text;
    if (row->label && !have_written_labels(rows, row->size))
        return "row has a label, but the rows are not all labelled in order";
    if ((row->blanks & BLANK_SPACE) &&
        (s->blanks & WRITTEN_BLANKS &
         ~(unsigned)(row->size > DIGITS ? BLANK_ZERO | BLANK_OTHER : BLANK_OTHER)))
        return "row has spaces for cells, but the grid uses another blank";
    if (dotted == 1 && (s->blanks & BLANK_ZERO) && row->size <= DIGITS)
        return "zeros, then final dots: a full stop, or a row that was cut off";
    return NULL;
}

static void list_cells(const grid_row *rows, int size, uint32_t columns, const survey *s,
                       cell_list *list)
{
    clear_list(list);
    for (const grid_row *row = rows; row < rows + size; row++) {
        const char *doubt = list->fault.line ? NULL : doubt_of_row(rows, row, s);
        if (doubt) {
            list->fault.line = row->line;
            nonet_store_text(slice_of(doubt), list->fault.cause.text,
                             sizeof list->fault.cause.text);
        }
        for (uint32_t rest = columns ? columns : filled_fields(row); rest; rest &= rest - 1)
            nonet_add_sign(list, row->cells[__builtin_ctz(rest)], row->line);
    }
}

bool nonet_read_halves(grid_reader *g, grid_row *rows, size_t count)
{
    cell_list halves[2];
    cell_map map;
    int size = (int)count;

    if ((size_t)rows->own_width != 2 * count || size < SMALLEST_SIZE ||
        rows->own_width > WIDEST_ROW)
        return false;
    read_anew(g, rows, count, size);
    survey s = survey_rows(rows, size);
    if (!s.same_width || rows->width != 2 * size)
        return false;
    list_cells(rows, size, mask_up_to(size), &s, &halves[0]);
    list_cells(rows, size, mask_up_to(size) << size, &s, &halves[1]);
    bool map_leads = nonet_read_map(&halves[0], &map);
    if (map_leads == (nonet_read_map(&halves[1], &map) > 0))
        return false;
    nonet_add_grid(&g->maps, g->records, &halves[map_leads], size);
    nonet_add_grid(&g->maps, g->records, &halves[!map_leads], size);
    return true;
}

void nonet_read_rows(grid_reader *g, grid_row *rows, int size)
{
    cell_list list;

    read_anew(g, rows, (size_t)size, size);
    survey s = survey_rows(rows, size);
    if (!s.columns && !s.is_written_out) {
        nonet_refuse_rows(g, rows, (size_t)size, size);
        return;
    }
    list_cells(rows, size, s.columns, &s, &list);
    reading *r = nonet_add_grid(&g->maps, g->records, &list, size);
    if (r && !is_refused(r))
        nonet_read_walls(g->records->scope, contents(&g->text), rows, s.columns, r);
}

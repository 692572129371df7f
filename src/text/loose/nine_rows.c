#include "text/loose/nine_rows.h"

#include "text/loose/cell_list.h"

enum { NINE_COLUMNS = 0x1ff };

static digit_set number_as_cell(int number)
{
    return number ? digit_bit(number) : 0;
}

static bool have_written_labels(const grid_row *rows)
{
    int first = rows[0].label;
    bool skips_i = first == 'A' && rows[8].label == 'J';

    for (int i = 1; i < 9 - skips_i; i++)
        if (rows[i].label != first + i)
            return false;
    return is_one_of(first, "01A");
}

static bool have_number_labels(const grid_row *rows)
{
    int first = rows[0].cells[0] != 0;

    for (int i = 0; i < 9; i++)
        if (rows[i].label || rows[i].width < 10 || rows[i].width != rows[0].width ||
            (rows[i].empty & 1) || rows[i].cells[0] != number_as_cell(first + i))
            return false;
    return true;
}

bool nonet_is_column_header(const grid_row *row)
{
    int corner = row->width >= 10 && ((row->empty & 1) || row->first_is_bad);
    int first = row->cells[corner] != 0;

    if (row->label || filled_fields(row) >> corner != NINE_COLUMNS)
        return false;
    for (int i = 0; i < 9; i++)
        if (row->cells[corner + i] != number_as_cell(first + i))
            return false;
    return true;
}

/* What the nine rows have in common. */
typedef struct {
    unsigned blanks;
    uint32_t filled, empty; /* the columns in which some field is so */
    odd_blank odd;
    bool same_width, same_fields, nine_filled;
} survey;

static survey survey_rows(const grid_row *rows)
{
    survey s = {.same_width = true, .same_fields = true, .nine_filled = true};

    for (const grid_row *row = rows; row < rows + 9; row++) {
        s.blanks |= row->blanks;
        add_odd_blanks(&s.odd, row->odd);
        s.odd.is_mixed |= (row->blanks & WRITTEN_BLANKS & ~BLANK_ODD) != 0;
        s.filled |= filled_fields(row);
        s.empty |= row->empty;
        s.same_width &= row->width == rows->width && row->bars == rows->bars;
        s.same_fields &= filled_fields(row) == filled_fields(rows);
        s.nine_filled &= __builtin_popcount(filled_fields(row)) == 9 && row->width <= WIDEST_ROW;
    }
    return s;
}

/* Whether every cell is written, so that empty fields are only margins. */
static bool are_written_out(const survey *s)
{
    return s->nine_filled && (s->same_fields || (s->blanks & WRITTEN_BLANKS) || !s->empty);
}

bool nonet_are_labelled(const grid_row *rows)
{
    if (!have_number_labels(rows))
        return have_written_labels(rows);
    survey s = survey_rows(rows);
    return !are_written_out(&s);
}

/* The nine columns that hold the cells where empty fields are blanks, or 0 if that is in doubt. */
static uint32_t find_columns(const grid_row *rows, const survey *s)
{
    int labels = have_number_labels(rows);
    uint32_t filled = s->filled & ~(uint32_t)labels, columns = (uint32_t)NINE_COLUMNS << labels;

    if (!s->same_width || rows->width < 9 || rows->width > WIDEST_ROW)
        return 0;
    if (s->empty == 1u << 8 && !(filled >> 8) && (s->blanks & WRITTEN_BLANKS))
        return 0; /* eight cells and a final separator */
    if (!(filled & ~columns))
        return rows->width == 9 + labels || (filled >> labels & 1) ? columns : 0;
    columns = (uint32_t)NINE_COLUMNS << __builtin_ctz(filled);
    return !labels && !(filled & ~columns) && filled >> __builtin_ctz(filled) >> 8 ? columns : 0;
}

/* How many cells a row seems to have, for a message. */
static int apparent_width(const grid_row *row)
{
    uint32_t filled = filled_fields(row), lowest = filled & -filled;
    bool has_margins = (row->blanks & WRITTEN_BLANKS) && !((filled + lowest) & filled);

    return has_margins && row->width <= WIDEST_ROW ? __builtin_popcount(filled) : row->width;
}

/* The first row with a bad cell or an odd width. Ten is not odd if most rows have it. */
static placed_fault first_bad_row(const grid_row *rows, size_t count)
{
    placed_fault fault = {0};
    size_t tens = 0;

    for (size_t i = 0; i < count; i++)
        tens += apparent_width(&rows[i]) == 10;
    for (const grid_row *row = rows; row < rows + count && !fault.line; row++) {
        if (is_faulty(row))
            fault = (placed_fault){row->line, row->fault};
        else if (!nonet_is_column_header(row))
            nonet_note_row_width(&fault, apparent_width(row) - (2 * tens > count), row->line);
    }
    return fault;
}

static void refuse_columns(const grid_row *rows, reading *r)
{
    placed_fault fault = first_bad_row(rows, 9);

    for (int i = 0; i < 9 && !fault.line; i++)
        nonet_note_row_width(&fault, rows[i].width, rows[i].line);
    r->line = fault.line ? fault.line : r->line;
    nonet_refuse(r, "%s", fault.line ? fault.cause.text : "the rows differ in their separators");
}

static void refuse_odd_blank(const grid_row *row, reading *r)
{
    cell_fault fault;

    nonet_explain_word((slice){&row->odd.symbol, &row->odd.symbol + 1}, 0, &fault);
    nonet_refuse(r, "%s", fault.text);
}

/* Returns false after refusing a grid whose blanks or labels leave a doubt. */
static bool check_rows(const grid_row *rows, const survey *s, reading *r)
{
    int dotted = 0;

    for (int i = 0; i < 9; i++)
        dotted += (rows[i].blanks & BLANK_DOT) != 0;
    for (const grid_row *row = rows; row < rows + 9 && !is_refused(r); row++) {
        if (is_faulty(row))
            nonet_refuse(r, "%s", row->fault.text);
        else if (row->odd.count && !is_proved(s->odd))
            refuse_odd_blank(row, r);
        else if (row->label && !have_written_labels(rows))
            nonet_refuse(r, "row starts with '%c', but the rows are not all labelled in order",
                         row->label);
        else if ((row->blanks & BLANK_SPACE) && (s->blanks & WRITTEN_BLANKS))
            nonet_refuse(r, "row has spaces for cells, but the grid uses another blank");
        else if (row->is_cut_off && dotted == 1 && (s->blanks & BLANK_ZERO))
            nonet_refuse(r, "zeros, then final dots: a full stop, or a row that was cut off");
        r->line = is_refused(r) ? row->line : r->line;
    }
    return !is_refused(r);
}

void nonet_read_nine_rows(const grid_row *rows, reading *r)
{
    survey s = survey_rows(rows);
    uint32_t columns = are_written_out(&s) ? 0 : find_columns(rows, &s);
    cell_list list = {0};

    if (!columns && !are_written_out(&s)) {
        refuse_columns(rows, r);
        return;
    }
    if (!check_rows(rows, &s, r))
        return;
    for (const grid_row *row = rows; row < rows + 9; row++)
        for (uint32_t rest = columns ? columns : filled_fields(row); rest; rest &= rest - 1)
            nonet_add_digits(&list, row->cells[__builtin_ctz(rest)], row->line);
    nonet_finish_list(&list, r);
}

bool nonet_is_other_size(const grid_row *rows, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if ((size_t)rows[i].width != count)
            return false;
    return is_other_side(count);
}

void nonet_refuse_rows(const grid_row *rows, size_t count, reading *r)
{
    placed_fault fault = first_bad_row(rows, count);

    /* Perhaps a smaller grid with a slip in it. */
    if (count >= 3 && count < DIGITS - 1 && rows->width < DIGITS - 1 &&
        is_other_side((size_t)rows->width))
        r->other_size = rows->width;
    if (nonet_is_other_size(rows, count)) {
        r->other_size = rows->width;
        nonet_refuse(r, "row has %d cells; " ONLY_9X9, rows->width);
    } else if (count == 1 && fault.line && !is_faulty(rows)) {
        nonet_refuse_cell_count(r, rows->width, " on a line, or 9 in each of nine rows");
    } else if (fault.line) {
        r->line = fault.line;
        nonet_refuse(r, "%s", fault.cause.text);
    } else {
        bool ends_empty = count > 9 && !(filled_fields(rows) && filled_fields(&rows[count - 1]));
        nonet_refuse(r, "grid has %lu row%s, expected 9%s", (unsigned long)count,
                     count == 1 ? "" : "s", ends_empty ? SEPARATORS_ARE_A_ROW : "");
    }
}

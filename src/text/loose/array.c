#include "text/loose/array.h"

#include "text/loose/prose.h"
#include "text/loose/row.h"

enum {
    SHORTEST_WRITTEN_ROW = 4,  /* a shorter string is a cell, as "5.0" is, or a stray */
    FEWEST_WHOLE_ROWS = 2,     /* one list of nine is common in code, but two together are not */
    TOO_MANY_ROWS = 2 * DIGITS /* beyond this, their number is the fault to tell of */
};

/* Code has lists of numbers too, but hardly ones in which three of four are cells. */
static bool is_mostly(int part, int whole)
{
    return 4 * part >= 3 * whole;
}

static void add_row(array *a, const cell_list *row, int64_t line)
{
    if (a->rows++ == 0) {
        a->list = (cell_list){0};
        a->first_width = row->count;
    }
    a->whole_rows += row->count == 9;
    a->ragged |= row->count != a->first_width;
    nonet_note_row_width(&a->list.fault, row->count, line);
    a->list.odd.is_mixed |= row->count != 9;
    nonet_add_cells(&a->list, row);
}

static bool add_written_row(array *a, slice glyphs, int64_t line)
{
    cell_list list = {0};
    grid_row row;

    if (length_of(glyphs) < SHORTEST_WRITTEN_ROW || nonet_is_title(glyphs))
        return false;
    if (nonet_is_ruler(glyphs))
        return true;
    nonet_parse_row(glyphs, &row);
    if (is_faulty(&row) || row.label)
        list.fault = (placed_fault){line, row.label ? (cell_fault){"row has a label"} : row.fault};
    for (int i = 0; i < row.width && i < WIDEST_ROW; i++)
        nonet_add_digits(&list, row.cells[i], line);
    add_row(a, &list, line);
    return true;
}

void nonet_add_item(array *a, slice glyphs, int64_t line)
{
    slice word = trim(glyphs);
    digit_set digits;
    /* A lone letter is more likely a variable than an odd blank. */
    bool is_a_cell = nonet_read_cell(word, &digits) ||
                     (length_of(word) == 1 && may_be_odd_blank(*word.at) && !is_letter(*word.at));

    /* "123456789" and "1........" are rows, unless they come after cells. */
    if (!(is_a_cell && (length_of(word) != 9 || a->plain_cells || a->groups)) &&
        a->plain_cells == 0 && add_written_row(a, glyphs, line))
        return;
    if (a->rows)
        return;
    nonet_add_word(&a->list, word, line);
    a->groups += is_a_cell && is_several(digits);
    a->plain_cells += is_a_cell && !is_several(digits);
    a->strays += !is_a_cell && !is_run(word);
}

void nonet_add_inner(array *a, const array *inner, int64_t line)
{
    /* One item is an index or a size. One row is a row in a wrapper, such as array([...]). */
    if (inner->rows == 1 ||
        (inner->rows == 0 && inner->list.count > 1 && 2 * inner->strays < inner->list.count))
        add_row(a, &inner->list, line);
}

static bool is_other_size(const array *a)
{
    return is_other_side((size_t)a->rows) && !a->ragged && a->first_width == a->rows;
}

bool nonet_is_grid_like(const array *a)
{
    int count = a->list.count;

    if (a->rows)
        return a->whole_rows >= FEWEST_WHOLE_ROWS || is_other_size(a) ||
               (a->rows == 9 && count >= MANY_CELLS);
    return count == CELLS ? is_mostly(a->plain_cells + a->groups, CELLS)
                          : count >= LONG_RUN && is_mostly(a->plain_cells, count);
}

void nonet_read_array(const array *a, reading *r)
{
    r->other_size = is_other_size(a) ? a->rows : 0;
    if (is_other_size(a))
        nonet_refuse(r, "row has %d cells; " ONLY_9X9, a->first_width);
    else if (a->rows && a->rows != 9 && (a->rows == a->whole_rows || a->rows > TOO_MANY_ROWS))
        nonet_refuse(r, "grid has %d row%s, expected 9", a->rows, a->rows == 1 ? "" : "s");
    else
        nonet_finish_list(&a->list, r);
}

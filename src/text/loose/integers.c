#include "text/loose/integers.h"

/* Nine lines that each have nine cells, give or take this many, are a damaged grid. */
enum { ROW_SLIP = 2 };

int nonet_count_integers(slice glyphs)
{
    int count = 0, commas = 0;
    ptrdiff_t first_gap = 0;
    bool parts_grids = true; /* every ninth gap is wider than the first */

    glyphs = trim(glyphs);
    for (const uint8_t *at = glyphs.at, *last = at; at < glyphs.end; at++) {
        commas += *at == ',';
        if (is_space(*at) || (*at == ',' && commas == 1 && count))
            continue;
        if (!is_digit(*at) || (count && at == last + 1) || count == CELLS - 1)
            return 0;
        first_gap = count == 1 ? at - last : first_gap;
        parts_grids &= count == 0 || count % DIGITS != 0 || at - last > first_gap;
        last = at;
        commas = 0;
        count++;
    }
    /* In a sheet, two tabs have a blank between them. */
    if ((has_byte(glyphs, '\t') && contains(glyphs, "\t\t")) ||
        (count > DIGITS && count % DIGITS == 0 && parts_grids))
        return 0;
    return count;
}

void nonet_add_integers(integer_list *list, slice glyphs, int count)
{
    list->is_broken |= count == 0 || list->cells.size % CELLS + (size_t)count > CELLS;
    uint8_t *cell = list->is_broken ? NULL : buffer_extend(&list->cells, (size_t)count);

    if (!cell)
        return;
    for (; !is_empty(glyphs); glyphs.at++)
        if (is_digit(*glyphs.at))
            *cell++ = (uint8_t)(*glyphs.at - '0');
    list->first_width = list->lines++ ? list->first_width : count;
    list->is_ragged |= count != list->first_width;
    list->nines += count == DIGITS;
    list->near_nines += abs(count - DIGITS) <= ROW_SLIP;
    list->whole_rows += count % DIGITS == 0;
}

void nonet_clear_integers(integer_list *list)
{
    list->cells.size = 0;
    *list = (integer_list){.cells = list->cells};
}

bool nonet_are_wrapped(const integer_list *list)
{
    size_t rows = list->cells.size / DIGITS;

    if (list->is_broken || list->cells.size % CELLS != 0 || list->nines == list->lines)
        return false;
    if (list->whole_rows == list->lines) /* no row is damaged, but grids may be side by side */
        return list->is_ragged || list->lines % DIGITS != 0;
    return 2 * list->nines < rows && !(list->lines == rows && list->near_nines == rows);
}

void nonet_read_wrapped(const integer_list *list, const grid_row *rows, record_queue *records)
{
    for (size_t done = 0; done < list->cells.size; done += rows++->integers) {
        assert(rows->integers > 0);
        if (done % CELLS == 0)
            memcpy(nonet_add_record(records, rows->line)->grid, list->cells.bytes + done, CELLS);
    }
}

#include "text/loose/array.h"

#include "text/loose/prose.h"
#include "text/loose/row.h"

enum { FEWEST_WHOLE_ROWS = 2 }; /* one list of nine is common in code, but two together are not */

/* Code has lists of numbers too, but hardly ones in which three of four are cells. */
static bool is_mostly(int part, int whole)
{
    return 4 * part >= 3 * whole;
}

static void add_row(const scope *s, array *a, const cell_list *row, int64_t line)
{
    if (a->rows == 0)
        clear_list(&a->list);
    if (a->rows < LARGEST_SIZE) {
        a->row_at[a->rows].width = row->count;
        a->row_at[a->rows].line = line;
    }
    a->rows += a->rows < LONGEST_RECORD;
    a->whole_rows += row->count == expected_size(s);
    nonet_add_cells(&a->list, row);
}

static bool add_written_row(const scope *s, array *a, slice glyphs, int64_t line)
{
    cell_list list;
    grid_row row;

    if (length_of(glyphs) < SMALLEST_SIZE)
        return false;
    nonet_parse_any_row(s, glyphs,
                        a->rows && a->row_at->width >= SMALLEST_SIZE &&
                                a->row_at->width <= LARGEST_SIZE
                            ? a->row_at->width
                            : DIGITS,
                        &row);
    /* Letters are cells only beside blanks, or in a row too long for a word. */
    if (nonet_is_title(glyphs) &&
        !(nonet_is_exact(&row) && (row.blank_count > 1 || row.width > DIGITS ||
                                   (a->rows && row.width == a->row_at->width))))
        return false;
    if (nonet_is_ruler(glyphs) &&
        !(nonet_is_exact(&row) && a->rows && row.width == a->row_at->width))
        return true;
    clear_list(&list);
    if (is_faulty(&row) || row.label)
        list.fault = (placed_fault){line, row.label ? (cell_fault){"row has a label"} : row.fault};
    for (int i = 0; i < row.width && i < WIDEST_ROW; i++)
        nonet_add_sign(&list, row.cells[i], line);
    add_row(s, a, &list, line);
    return true;
}

void nonet_add_item(const scope *s, array *a, slice glyphs, bool is_name, int64_t line)
{
    slice word = trim(glyphs);
    sign cell = nonet_sign_of(word);
    /* A small letter without quotes is more likely a variable than a digit. */
    bool is_a_cell = cell.glyph != SIGN_BAD && !(is_name && is_unusual(cell) && cell.glyph >= 'a');
    /* "1........" and "1234" are rows, unless they come after cells. */
    bool may_be_row = cell.marks && !a->groups &&
                      (length_of(word) == DIGITS || cell.marks == mask_up_to((int)length_of(word)));

    if ((!is_a_cell || may_be_row) && a->plain_cells == 0 && add_written_row(s, a, glyphs, line))
        return;
    if (a->rows)
        return;
    nonet_add_word(&a->list, word, line);
    a->groups += is_a_cell && cell.number == NO_NUMBER && is_several(cell.marks);
    a->plain_cells += is_a_cell && !(cell.number == NO_NUMBER && is_several(cell.marks));
    a->strays += !is_a_cell && !is_run(word);
}

void nonet_add_inner(const scope *s, array *a, const array *inner, int64_t line)
{
    /* One item is an index or a size. One row is a row in a wrapper, such as array([...]). */
    if (inner->rows == 1 ||
        (inner->rows == 0 && inner->list.count > 1 && 2 * inner->strays < inner->list.count))
        add_row(s, a, &inner->list, line);
}

/* Whether most of its rows are as wide as it has rows. */
static bool has_equal_sides(const array *a)
{
    int fitting = 0;

    for (int i = 0; i < a->rows && a->rows <= LARGEST_SIZE; i++)
        fitting += a->row_at[i].width == a->rows;
    return a->rows >= SMALLEST_SIZE && is_mostly(fitting, a->rows);
}

bool nonet_is_grid_like(const scope *s, const array *a)
{
    int count = a->list.count, plain = 0;

    if (a->rows)
        return a->whole_rows >= FEWEST_WHOLE_ROWS || has_equal_sides(a) ||
               (a->rows == DIGITS && count >= MANY_CELLS);
    if (is_expected(s, nonet_size_with((size_t)count)))
        return is_mostly(a->plain_cells + a->groups, count);
    for (int i = 0; i < count && i < MOST_CELLS && count >= MANY_WORDS; i++)
        plain += a->list.signs[i].glyph != SIGN_WIDE && is_plain_sign(a->list.signs[i]);
    return count >= MANY_WORDS && is_mostly(plain, count < MOST_CELLS ? count : MOST_CELLS);
}

/* Without a digit above 9, a large grid may be a 9x9 with a border. */
static bool has_large_digit(const cell_list *list)
{
    for (const sign *s = list->signs; s < list->signs + list->count && s < list->signs + MOST_CELLS;
         s++)
        if (s->glyph == SIGN_WIDE || (is_unusual(*s) && is_letter(s->glyph)))
            return true;
    return false;
}

void nonet_read_array(scope *s, const array *a, reading *r)
{
    int size = !s->size && has_equal_sides(a) ? a->rows : expected_size(s);
    placed_fault fault = {0};

    if (has_equal_sides(a) && nonet_read_padded_samurai(s, &a->list, r))
        return;
    for (int i = 0; i < a->rows && i < LARGEST_SIZE; i++)
        nonet_note_row_width(&fault, a->row_at[i].width, size, a->row_at[i].line);
    if (a->rows == 0) {
        nonet_read_list(s, &a->list, r);
    } else if (fault.line && a->rows <= 2 * size) {
        r->line = fault.line;
        nonet_refuse(r, "%s", fault.cause.text);
    } else if (a->rows != size) {
        nonet_refuse(r, "grid has %d row%s, expected %d", a->rows, a->rows == 1 ? "" : "s", size);
    } else if (size > DIGITS && !s->size && !has_large_digit(&a->list)) {
        nonet_refuse(r, "row has %d cells, expected 9; " SAY_THE_SIZE, size, size, size, size);
    } else {
        nonet_read_grid(s, &a->list, size, r);
    }
}

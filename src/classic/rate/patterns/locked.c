/* Pointing and claiming. If all the places of a digit in one house, the base, lie in a second, the
 * cover, then the cover gets the digit there and nowhere else. The direct forms only place the
 * hidden single that this leaves in a third house.
 *
 * The pattern is those places and the base; the other houses are the cover and that third house. */
#include "classic/rate/patterns/patterns.h"

typedef struct {
    int base, cover, digit;
} lock;

typedef bool lock_user(const board *b, lock l, step_search *search);

/* The candidates of each triad of the rows, or of the columns. */
typedef struct {
    int first_line;
    digit_set of[9][3]; /* by line, then by box along it */
} triads;

static void gather(const board *b, triads *columns, triads *rows)
{
    const digit_set *c = b->candidates;

    columns->first_line = FIRST_COLUMN;
    rows->first_line = 0;
    for (int line = 0; line < 9; line++) {
        for (int part = 0; part < 3; part++) {
            int across = 9 * line + 3 * part, down = 27 * part + line;
            rows->of[line][part] = c[across] | c[across + 1] | c[across + 2];
            columns->of[line][part] = c[down] | c[down + 9] | c[down + 18];
        }
    }
}

static unsigned rest_of_line(const triads *t, int line, int part)
{
    return t->of[line][(part + 1) % 3] | t->of[line][(part + 2) % 3];
}

static unsigned rest_of_box(const triads *t, int line, int part)
{
    int first = line - line % 3;
    return t->of[first + (line + 1) % 3][part] | t->of[first + (line + 2) % 3][part];
}

static bool use_each(const board *b, int base, int cover, unsigned digits, lock_user *use,
                     step_search *search)
{
    for (int digit; next_bit(&digits, &digit);)
        if (!has_bit(b->lone[base], digit) && use(b, (lock){base, cover, digit}, search))
            return true;
    return false;
}

static bool scan_boxes(const board *b, const triads *t, lock_user *use, step_search *search)
{
    for (int box = 0; box < 9; box++) {
        int first = t->first_line ? box % 3 * 3 : box / 3 * 3;
        int part = t->first_line ? box / 3 : box % 3;
        for (int i = 0; i < 3; i++) {
            int line = first + i;
            unsigned digits =
                t->of[line][part] & ~rest_of_box(t, line, part) & rest_of_line(t, line, part);
            if (digits && use_each(b, FIRST_BOX + box, t->first_line + line, digits, use, search))
                return true;
        }
    }
    return false;
}

static bool scan_lines(const board *b, const triads *t, lock_user *use, step_search *search)
{
    for (int line = 0; line < 9; line++) {
        for (int part = 0; part < 3; part++) {
            int box = t->first_line ? 3 * part + line / 3 : line / 3 * 3 + part;
            unsigned digits =
                t->of[line][part] & ~rest_of_line(t, line, part) & rest_of_box(t, line, part);
            if (digits && use_each(b, t->first_line + line, FIRST_BOX + box, digits, use, search))
                return true;
        }
    }
    return false;
}

static bool scan(const board *b, lock_user *use, step_search *search)
{
    triads columns, rows;

    gather(b, &columns, &rows);
    return scan_boxes(b, &columns, use, search) || scan_boxes(b, &rows, use, search) ||
           scan_lines(b, &columns, use, search) || scan_lines(b, &rows, use, search);
}

static step *begin_lock(const board *b, lock l, technique t, step_search *search)
{
    step *s = nonet_step_begin(&search->found, t);

    s->cells = b->cells.of[l.digit] & cells_in(l.base);
    s->digits = 1u << l.digit;
    s->houses = 1u << l.base;
    s->other_houses = 1u << l.cover;
    nonet_step_rely(s, cells_in(l.base) & ~cells_in(l.cover), s->digits);
    return s;
}

static bool remove_from_cover(const board *b, lock l, step_search *search)
{
    step *s = begin_lock(b, l, l.base >= FIRST_BOX ? POINTING : CLAIMING, search);

    nonet_step_remove(s, b, cells_in(l.cover) & ~cells_in(l.base), s->digits);
    return report(search);
}

static bool place_beside_cover(const board *b, lock l, step_search *search)
{
    cell_set places = b->cells.of[l.digit], covered = places & cells_in(l.cover);
    int first = l.base - l.base % 9;

    for (int house = first; house < first + 9; house++) {
        cell_set left = places & cells_in(house) & ~covered;
        if (!any_cell(covered & cells_in(house)) || !any_cell(left) || several_cells(left))
            continue;
        step *s = begin_lock(b, l, l.base >= FIRST_BOX ? DIRECT_POINTING : DIRECT_CLAIMING, search);
        s->cell = first_cell(left);
        s->digit = l.digit;
        s->other_houses |= 1u << house;
        nonet_step_rely(s, cells_in(house) & ~cells_in(l.cover) & ~left, s->digits);
        return true;
    }
    return false;
}

bool nonet_find_locked(const board *b, int size, step_search *search)
{
    (void)size;
    return scan(b, remove_from_cover, search);
}

bool nonet_find_direct_locked(const board *b, int size, step_search *search)
{
    (void)size;
    return scan(b, place_beside_cover, search);
}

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

/* Digits for each of the three triads of a line, 16 bits apart. */
typedef uint64_t triads;

/* The digits that are locked into each triad of the rows, or of the columns, and have places to
 * lose. */
typedef struct {
    int first_line;
    triads by_box[9], by_line[9];
    triads any_by_box, any_by_line;
} locks;

static inline unsigned part_of(triads t, int part)
{
    return t >> 16 * part & ALL_DIGITS;
}

/* A line's cells are `stride` apart, and the lines `line_stride`. */
static inline void find_locks(const board *b, int line_stride, int stride, locks *found)
{
    found->any_by_box = found->any_by_line = 0;
    for (int first = 0; first < 9; first += 3) {
        triads of[3] = {0};
        for (int i = 0; i < 3; i++) {
            for (int part = 0; part < 3; part++) {
                const digit_set *c = &b->candidates[(first + i) * line_stride + 3 * part * stride];
                of[i] |= (triads)(c[0] | c[stride] | c[2 * stride]) << 16 * part;
            }
        }
        for (int i = 0; i < 3; i++) {
            triads rest_of_box = of[(i + 1) % 3] | of[(i + 2) % 3];
            triads rest_of_line = of[i] << 16 | of[i] << 32 | of[i] >> 16 | of[i] >> 32;
            found->any_by_box |= found->by_box[first + i] = of[i] & ~rest_of_box & rest_of_line;
            found->any_by_line |= found->by_line[first + i] = of[i] & ~rest_of_line & rest_of_box;
        }
    }
}

static bool use_each(const board *b, int base, int cover, unsigned digits, lock_user *use,
                     step_search *search)
{
    digits &= ~(unsigned)b->lone[base];
    for (int digit; next_bit(&digits, &digit);)
        if (use(b, (lock){base, cover, digit}, search))
            return true;
    return false;
}

static bool scan_boxes(const board *b, const locks *l, lock_user *use, step_search *search)
{
    for (int box = 0; l->any_by_box && box < 9; box++) {
        int first = l->first_line ? box % 3 * 3 : box / 3 * 3;
        int part = l->first_line ? box / 3 : box % 3;
        for (int line = first; line < first + 3; line++) {
            unsigned digits = part_of(l->by_box[line], part);
            if (digits && use_each(b, FIRST_BOX + box, l->first_line + line, digits, use, search))
                return true;
        }
    }
    return false;
}

static bool scan_lines(const board *b, const locks *l, lock_user *use, step_search *search)
{
    for (int line = 0; l->any_by_line && line < 9; line++) {
        for (int part = 0; l->by_line[line] && part < 3; part++) {
            int box = l->first_line ? 3 * part + line / 3 : line / 3 * 3 + part;
            unsigned digits = part_of(l->by_line[line], part);
            if (use_each(b, l->first_line + line, FIRST_BOX + box, digits, use, search))
                return true;
        }
    }
    return false;
}

static bool scan(const board *b, lock_user *use, step_search *search)
{
    locks columns, rows;

    columns.first_line = FIRST_COLUMN;
    rows.first_line = 0;
    find_locks(b, 1, 9, &columns);
    find_locks(b, 9, 1, &rows);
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

/* The law of leftovers. Some lines hold the same digits as equally many regions, so the cells that
 * are only in the lines hold the same digits as those that are only in the regions. */
#include "coach/human/table.h"

enum { MOST_LEFT_OVER = 6 };

static uint32_t marks_of(const finder *f, cellset cells)
{
    uint32_t digits = 0;

    FOR_EACH_CELL (cell, cells)
        digits |= f->p->marks[cell];
    return digits;
}

static void compare(finder *f, int first, int count, cellset lines)
{
    static const wording words = {
        N_("Law of Leftovers"),
        N_("The digits of {line.houses} are those of {region.houses}. So the "
           "leftovers match: {innie} must hold the same digits as {outie}.")};
    int n = f->l->size;
    uint32_t chosen = 0;
    cellset regions = NO_CELLS;

    for (int box = 0; box < n; box++)
        if (2 * set_size(both(unit_at(f, 2 * n + box)->set, lines)) > n) {
            chosen |= bit(box);
            regions = either(regions, unit_at(f, 2 * n + box)->set);
        }
    cellset innies = without(lines, regions), outies = without(regions, lines);
    uint32_t inside = marks_of(f, innies), outside = marks_of(f, outies);
    if (mask_size(chosen) != count || inside == outside || set_size(innies) > MOST_LEFT_OVER)
        return;
    nonet_begin(f, &words);
    for (int i = 0; i < count; i++)
        nonet_name(f, "line", NO_CELLS, 0, first + i);
    FOR_EACH_BIT (box, chosen)
        nonet_name(f, "region", NO_CELLS, 0, 2 * n + box);
    nonet_name(f, "innie", innies, inside, NONE);
    nonet_name(f, "outie", outies, outside, NONE);
    nonet_rest_on(f, innies, ~inside & outside);
    nonet_rest_on(f, outies, ~outside & inside);
    nonet_strike(f, innies, inside & ~outside);
    nonet_strike(f, outies, outside & ~inside);
    nonet_finish(f);
}

void nonet_spot_leftovers(finder *f, int unused)
{
    int n = f->l->size;

    (void)unused;
    if (!f->l->box_count || !is_square(f->l->board) || nonet_has_usual_boxes(f->l->puzzle))
        return;
    for (int first = 0; first < 2 * n; first++) {
        cellset lines = NO_CELLS;
        for (int count = 1; first % n + count <= n && count < n; count++) {
            lines = either(lines, unit_at(f, first + count - 1)->set);
            compare(f, first, count, lines);
        }
    }
}

/* The law of leftovers. Some lines hold the same digits as equally many regions, so the cells that
 * are only in the lines hold the same digits as those that are only in the regions. */
#include "coach/human/techniques/leftovers.h"

enum { MOST_LEFT_OVER = 6 };

static uint32_t marks_of(const finder *f, cellset cells)
{
    uint32_t digits = 0;

    FOR_EACH_CELL (cell, cells)
        digits |= f->p->marks[cell];
    return digits;
}

void nonet_name_leftover(finder *f, const leftover *o)
{
    for (int i = 0; i < mask_size(o->regions); i++)
        nonet_name(f, "line", NO_CELLS, 0, o->first_line + i);
    FOR_EACH_BIT (box, o->regions)
        nonet_name(f, "region", NO_CELLS, 0, 2 * f->l->size + box);
    nonet_name(f, "innie", o->sides[0], marks_of(f, o->sides[0]), NONE);
    nonet_name(f, "outie", o->sides[1], marks_of(f, o->sides[1]), NONE);
}

static void compare(finder *f, const leftover *o)
{
    static const wording words = {N_("Law of Leftovers"), LEFTOVERS_MATCH};
    uint32_t inside = marks_of(f, o->sides[0]), outside = marks_of(f, o->sides[1]);

    if (inside == outside)
        return;
    nonet_begin(f, &words);
    nonet_name_leftover(f, o);
    nonet_rest_on(f, o->sides[0], ~inside & outside);
    nonet_rest_on(f, o->sides[1], ~outside & inside);
    nonet_strike(f, o->sides[0], inside & ~outside);
    nonet_strike(f, o->sides[1], outside & ~inside);
    nonet_finish(f);
}

static bool match_regions(const finder *f, int count, cellset lines, leftover *o)
{
    int n = f->l->size;
    cellset regions = NO_CELLS;

    for (int box = 0; box < n; box++)
        if (2 * set_size(both(unit_at(f, 2 * n + box)->set, lines)) > n) {
            o->regions |= bit(box);
            regions = either(regions, unit_at(f, 2 * n + box)->set);
        }
    o->sides[0] = without(lines, regions);
    o->sides[1] = without(regions, lines);
    return mask_size(o->regions) == count && set_size(o->sides[0]) <= MOST_LEFT_OVER;
}

void nonet_each_leftover(finder *f, void (*each)(finder *f, const leftover *o))
{
    int n = f->l->size;

    if (!f->l->box_count || !is_square(f->l->board) || nonet_has_usual_boxes(f->l->puzzle))
        return;
    for (int first = 0; first < 2 * n; first++) {
        cellset lines = NO_CELLS;
        for (int count = 1; first % n + count <= n && count < n; count++) {
            leftover o = {.first_line = first};
            lines = either(lines, unit_at(f, first + count - 1)->set);
            if (match_regions(f, count, lines, &o))
                each(f, &o);
        }
    }
}

void nonet_spot_leftovers(finder *f, int unused)
{
    (void)unused;
    nonet_each_leftover(f, compare);
}

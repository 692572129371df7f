/* Sue de Coq. Cells where a line crosses a box, some more of the line and some more of the box have
 * as many candidates as cells, and none can be used twice. So each is used. */
#include "coach/human/table.h"

enum { LARGEST_WING = 5, MOST_WINGS = 128 };

typedef struct {
    uint32_t places, digits;
    int taken; /* how many of the crossing's digits it must use */
} wing;

typedef struct {
    int house, count;
    uint32_t crossing_digits;
    wing wings[MOST_WINGS];
} side;

static void add_wing(finder *f, void *about, uint32_t places, uint32_t digits)
{
    side *s = about;
    int taken = mask_size(places) - mask_size(digits & ~s->crossing_digits);

    (void)f;
    if (taken > 0 && s->count < MOST_WINGS)
        s->wings[s->count++] = (wing){places, digits, taken};
}

static void list_wings(finder *f, side *s, int house, cellset crossing, uint32_t digits)
{
    const unit *u = unit_at(f, house);
    uint32_t marks[LARGEST_SIZE];

    s->house = house;
    s->count = 0;
    s->crossing_digits = digits;
    for (int i = 0; i < u->size; i++)
        marks[i] = has(&crossing, u->cells[i]) ? 0 : f->open[u->cells[i]];
    for (int size = 1; size <= (u->size > 9 ? 2 : LARGEST_WING); size++)
        nonet_each_subset(f, (subset_search){marks, u->size, size, size + 2, add_wing, s});
}

static void report(finder *f, cellset crossing, const side sides[2], const wing *wings[2])
{
    static const wording words = {
        N_("Sue de Coq"),
        N_("{crossing} hold only {crossing.digits}, and lie in both {line.houses} and "
           "{box.houses}. "
           "Add {line} ({line.digits}) from the one and {box} ({box.digits}) from the other. To "
           "fill "
           "all these cells, {line-digits.digits} must be used among them in {line.houses}, and "
           "{box-digits.digits} in {box.houses}.")};
    cellset cells[2], zones[2];
    uint32_t used[2];
    bool removes = false;

    for (int i = 0; i < 2; i++) {
        const unit *house = unit_at(f, sides[i].house);
        cells[i] = cells_at(house, wings[i]->places);
        zones[i] = without(house->set, either(cells[i], crossing));
        used[i] = wings[i]->digits | (sides[i].crossing_digits & ~wings[!i]->digits);
        removes |= (digits_of(f, zones[i]) & used[i]) != 0;
    }
    if (!removes || meet(cells[0], cells[1]))
        return;
    nonet_begin(f, &words);
    name_cells(f, "crossing", crossing, NONE);
    for (int i = 0; i < 2; i++) {
        name_cells(f, i ? "box" : "line", cells[i], sides[i].house);
        nonet_name(f, i ? "box-digits" : "line-digits", NO_CELLS, used[i], NONE);
        nonet_strike(f, zones[i], used[i]);
    }
    nonet_finish(f);
}

static void try_crossing(finder *f, int line, int box, cellset crossing)
{
    uint32_t digits = digits_of(f, crossing);
    int surplus = mask_size(digits) - set_size(crossing);
    side sides[2];

    if (surplus < 2)
        return;
    list_wings(f, &sides[0], line, crossing, digits);
    if (!sides[0].count)
        return;
    list_wings(f, &sides[1], box, crossing, digits);
    for (int i = 0; i < sides[0].count; i++)
        for (int j = 0; j < sides[1].count; j++) {
            const wing *wings[2] = {&sides[0].wings[i], &sides[1].wings[j]};
            if (wings[0]->taken + wings[1]->taken == surplus &&
                !(wings[0]->digits & wings[1]->digits & digits))
                report(f, crossing, sides, wings);
        }
}

void nonet_spot_sue_de_coqs(finder *f, int unused)
{
    int n = f->l->size;

    (void)unused;
    for (int line = 0; line < f->l->line_count; line++)
        for (int box = f->l->line_count; is_box(f->l, box); box++) {
            const unit *u = unit_at(f, line);
            uint32_t shared = 0;
            for (int i = 0; i < n; i++)
                if (f->open[u->cells[i]] && has(&unit_at(f, box)->set, u->cells[i]))
                    shared |= bit(i);
            for (uint32_t places = shared; places; places = (places - 1) & shared)
                if (mask_size(places) == 2 || mask_size(places) == 3)
                    try_crossing(f, line, box, cells_at(u, places));
        }
}

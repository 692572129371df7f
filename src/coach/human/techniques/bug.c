/* The bivalue universal grave. If each empty cell had two candidates, and each candidate two places
 * in each house, the other choice in every cell would turn one solution into another. */
#include "coach/human/table.h"

static bool is_grave_without(const finder *f, cellset cells, int extra)
{
    for (int house = 0; house < f->l->house_count; house++)
        for (int digit = 0; digit < f->l->size; digit++) {
            int count =
                set_size(without(holders(f, house, digit), digit == extra ? cells : NO_CELLS));
            if (count != 2 && f->places[house][digit])
                return false;
        }
    return true;
}

#define GRAVE                                                                                     \
    N_("Without the {extra.digits} in {extra}, every empty cell would have two candidates, each " \
       "with two places in every house. Such a grid never has just one solution.")

void nonet_spot_bugs(finder *f, int unused)
{
    static const wording one = {N_("BUG+1"), GRAVE};
    static const wording several = {N_("BUG Type 2"),
                                    GRAVE THEN N_("So one of those is {extra.digits}.")};
    cellset cells = without(f->l->everywhere, either(f->p->filled, f->pairs));
    uint32_t shared = f->l->allows_swaps && any(cells) ? f->l->all : 0;

    (void)unused;
    FOR_EACH_CELL (cell, cells)
        shared &= mask_size(f->open[cell]) == 3 ? f->open[cell] : 0;
    FOR_EACH_BIT (digit, shared) {
        if (!is_grave_without(f, cells, digit))
            continue;
        bool is_alone = set_size(cells) == 1;
        nonet_begin(f, is_alone ? &one : &several);
        nonet_rest_on(f, f->l->everywhere, f->l->all);
        nonet_name(f, "extra", cells, bit(digit), NONE);
        if (is_alone)
            f->draft.cell = cell_from(&cells, 0), f->draft.digit = digit;
        else
            nonet_strike(f, seeing_all(f, cells), bit(digit));
        nonet_finish(f);
    }
}

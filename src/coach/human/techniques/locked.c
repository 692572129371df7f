/* Locked candidates. A house holds each digit somewhere, so a cell that sees all the digit's places
 * there cannot hold it. */
#include "coach/human/table.h"

/* Another unit that holds all the cells, or NONE. */
static int cover_of(const finder *f, int house, cellset cells)
{
    for (int other = 0; other < f->l->unit_count; other++)
        if (other != house && within(cells, unit_at(f, other)->set))
            return other;
    return NONE;
}

void nonet_spot_locked(finder *f, int from_lines)
{
    static const char covered[] =
        N_("The {base.digits} of {base.houses} must be in {base.any}, and "
           "so in {cover.houses}, which has room for only one.");
    static const char seen[] = N_("The {base.digits} of {base.houses} must be in {base.any}, so no "
                                  "cell that sees all of those can be {base.digits}.");
    static const wording words[2][2] = {{{N_("Pointing"), covered}, {N_("Pointing"), seen}},
                                        {{N_("Claiming"), covered}, {N_("Claiming"), seen}}};

    for (int house = 0; house < f->l->house_count; house++)
        for (int digit = 0; is_line(f->l, house) == from_lines && digit < f->l->size; digit++) {
            if (mask_size(f->places[house][digit]) < 2)
                continue;
            cellset cells = holders(f, house, digit), zone = seeing_all(f, cells);
            if (!meet(zone, f->with[digit]))
                continue;
            int cover = cover_of(f, house, cells);
            if (cover != NONE && !meet(zone, holders(f, cover, digit)))
                cover = NONE;
            nonet_begin(f, &words[from_lines][cover == NONE]);
            name_places(f, "base", house, bit(digit));
            if (cover != NONE) {
                nonet_name(f, "cover", NO_CELLS, bit(digit), cover);
                zone = both(zone, unit_at(f, cover)->set);
            }
            nonet_strike(f, without(zone, unit_at(f, house)->set), bit(digit));
            nonet_finish(f);
        }
}

/* Subsets: n cells of a unit with n candidates between them, or n digits with n places. */
#include "coach/human/table.h"

static void report_naked(finder *f, void *about, uint32_t places, uint32_t digits)
{
    static const char sentence[] =
        N_("{set} can hold only {set.digits}, so they use those digits up in {set.houses}.");
    static const char seen[] =
        N_("{set} can hold only {set.digits}, so no cell that sees them all can be {set.either}.");
    static const wording words[2][3] = {
        {{N_("Naked Pair"), sentence},
         {N_("Naked Triple"), sentence},
         {N_("Naked Quad"), sentence}},
        {{N_("Naked Pair"), seen}, {N_("Naked Triple"), seen}, {N_("Naked Quad"), seen}}};
    int index = *(int *)about;
    cellset cells = cells_at(unit_at(f, index), places), zone = seeing_all(f, cells);
    bool removes = false;

    FOR_EACH_BIT (digit, digits)
        removes |= meet(zone, f->with[digit]);
    if (!removes)
        return;

    /* In two units at once it clears both, and the words name both. A variant's peers may lie
     * beyond. */
    nonet_begin(f, &words[0][mask_size(places) - 2]);
    name_cells(f, "set", cells, index);
    cellset beyond = without(zone, unit_at(f, index)->set);
    for (int other = 0; other < f->l->unit_count; other++)
        if (other != index && within(cells, unit_at(f, other)->set)) {
            nonet_name(f, "set", NO_CELLS, digits, other);
            beyond = without(beyond, unit_at(f, other)->set);
        }
    if (any(beyond))
        f->draft.wording = &words[1][mask_size(places) - 2];
    nonet_strike(f, zone, digits);
    nonet_finish(f);
}

void nonet_spot_naked_subsets(finder *f, int size)
{
    uint32_t marks[LARGEST_SIZE];

    for (int index = 0; index < f->l->unit_count; index++) {
        const unit *u = unit_at(f, index);
        list_marks(f, u, marks);
        nonet_each_subset(f, (subset_search){marks, u->size, size, size, report_naked, &index});
    }
}

static void report_hidden(finder *f, void *about, uint32_t digits, uint32_t places)
{
    static const char sentence[] = N_("In {set.houses}, the digits {set.digits} fit only in {set}, "
                                      "so no other digit can go there.");
    static const wording words[] = {{N_("Hidden Pair"), sentence},
                                    {N_("Hidden Triple"), sentence},
                                    {N_("Hidden Quad"), sentence}};
    int house = *(int *)about;
    cellset cells = cells_at(unit_at(f, house), places);

    if (digits_of(f, cells) == digits)
        return;
    nonet_begin(f, &words[mask_size(digits) - 2]);
    name_places(f, "set", house, digits);
    nonet_strike(f, cells, f->l->all & ~digits);
    nonet_finish(f);
}

void nonet_spot_hidden_subsets(finder *f, int size)
{
    for (int house = 0; house < f->l->house_count; house++)
        nonet_each_subset(
            f, (subset_search){f->places[house], f->l->size, size, size, report_hidden, &house});
}

/* Wings: a few cells, one of which must hold a certain digit. */
#include "coach/human/table.h"

static void try_wing(finder *f, int pivot, int a, int b)
{
    static const wording words[] = {
        {N_("XY-Wing"),
         N_("{pivot} is {pivot.either}. If it is {first-case.digits}, {first} is {shared.digits}; "
            "if it is {second-case.digits}, {second} is {shared.digits}. Either way, a cell that "
            "sees both {shared} cannot be {shared.digits}.")},
        {N_("XYZ-Wing"), N_("{pivot} is {pivot.either}. If it is {first-case.digits}, {first} is "
                            "{shared.digits}; if it is {second-case.digits}, {second} is "
                            "{shared.digits}; or else it is {shared.digits} itself. So a cell that "
                            "sees all of {shared} cannot be {shared.digits}.")}};
    uint32_t shared = f->open[a] & f->open[b];

    if (!is_lone(shared) || (f->open[pivot] | shared) != (f->open[a] | f->open[b]))
        return;
    bool in_pivot = f->open[pivot] & shared;
    cellset ends = either(pair_of(a, b), in_pivot ? just(pivot) : NO_CELLS);
    cellset zone = seeing_all(f, ends);
    if (!meet(zone, f->with[first_of(shared)]))
        return;
    nonet_begin(f, &words[in_pivot]);
    name_cells(f, "pivot", just(pivot), NONE);
    name_cells(f, "first", just(a), NONE);
    name_cells(f, "second", just(b), NONE);
    nonet_name(f, "first-case", just(pivot), f->open[a] & ~shared, NONE);
    nonet_name(f, "second-case", just(pivot), f->open[b] & ~shared, NONE);
    nonet_name(f, "shared", ends, shared, NONE);
    nonet_strike(f, zone, shared);
    nonet_finish(f);
}

void nonet_spot_wings(finder *f, int pivot_size)
{
    for (int pivot = 0; pivot < f->l->cell_count; pivot++) {
        if (mask_size(f->open[pivot]) != pivot_size)
            continue;
        cellset pincers = both(f->pairs, f->l->peers[pivot]);
        FOR_EACH_CELL (a, pincers)
            for (int b = a; (b = cell_from(&pincers, b + 1)) >= 0;)
                try_wing(f, pivot, a, b);
    }
}

static void try_w_wing(finder *f, int a, int b, int digit)
{
    static const wording words = {
        N_("W-Wing"),
        N_("{wing} can each be only {wing.either}. They cannot both be {bridge.digits}, as that "
           "would rule out {bridge}, its only places in {bridge.houses}. So one of them is "
           "{shared.digits}, and a cell that sees both is not.")};
    uint32_t shared = f->open[a] & ~bit(digit);
    cellset zone = both(f->l->peers[a], f->l->peers[b]);
    cellset seen = either(f->l->peers[a], f->l->peers[b]);

    if (!meet(zone, f->with[first_of(shared)]))
        return;
    for (int house = 0; house < f->l->house_count; house++) {
        if (mask_size(f->places[house][digit]) < 2 || !within(holders(f, house, digit), seen))
            continue;
        nonet_begin(f, &words);
        name_cells(f, "wing", pair_of(a, b), NONE);
        name_places(f, "bridge", house, bit(digit));
        nonet_name(f, "shared", pair_of(a, b), shared, NONE);
        nonet_strike(f, zone, shared);
        nonet_finish(f);
    }
}

void nonet_spot_w_wings(finder *f, int unused)
{
    (void)unused;
    FOR_EACH_CELL (a, f->pairs)
        for (int b = a; (b = cell_from(&f->pairs, b + 1)) >= 0;)
            if (f->open[a] == f->open[b] && !sees(f, a, b))
                FOR_EACH_BIT (digit, f->open[a])
                    try_w_wing(f, a, b, digit);
}

/* XY-Wings and XYZ-Wings. A pivot xy sees the pincers xz and yz, so one of the pincers is z. If the
 * pivot is xyz, then one of all three is. The pattern is the pivot and z; the other cells are the
 * pincers, and the other digits x and y. */
#include "classic/rate/patterns/patterns.h"

static bool use_wing(const board *b, int pivot, int one, int other, step_search *search)
{
    unsigned own = b->candidates[pivot], z = b->candidates[one] & b->candidates[other];
    unsigned xy = b->candidates[one] ^ b->candidates[other];

    if (bit_count(z) != 1 || (own & ~z) != xy)
        return false;
    cell_set victims = peers_of(one) & peers_of(other) & b->cells.of[lowest_bit(z)];
    if (own & z)
        victims &= peers_of(pivot);
    if (!any_cell(victims))
        return false;

    step *s = nonet_step_begin(&search->found, own & z ? XYZ_WING : XY_WING);
    s->cells = only_cell(pivot);
    s->digits = z;
    s->other_cells = only_cell(one) | only_cell(other);
    s->other_digits = xy;
    nonet_step_rely_on_cells(s, b, s->cells | s->other_cells);
    return nonet_step_remove(s, b, victims, z);
}

bool nonet_find_wing(const board *b, int size, step_search *search)
{
    cell_set bivalue = nonet_cells_with_up_to(b, 2);
    cell_set pivots = size == 2 ? bivalue : nonet_cells_with_up_to(b, 3) & ~bivalue;
    uint8_t pincers[20];

    for (int pivot; next_cell(&pivots, &pivot);) {
        unsigned own = b->candidates[pivot];
        cell_set fitting = size == 2 ? nonet_cells_with(&b->cells, own)
                                     : ~nonet_cells_with(&b->cells, ALL_DIGITS & ~own);
        if (!several_cells(bivalue & fitting & peers_of(pivot)))
            continue;
        int count = nonet_in_peer_order(pivot, bivalue & fitting, pincers);
        for (int i = 0; i < count; i++)
            for (int j = i + 1; j < count; j++)
                if (use_wing(b, pivot, pincers[i], pincers[j], search))
                    return true;
    }
    return false;
}

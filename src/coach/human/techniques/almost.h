/* Almost locked sets: n cells of a unit with n + 1 candidates. Without any one of those digits, the
 * set holds all the others. */
#ifndef NONET_ALMOST_H
#define NONET_ALMOST_H

#include "coach/human/table.h"

typedef struct {
    cellset holders;
    cellset seeing; /* the cells that see all of those */
    bool threatens; /* one of which has the digit */
} set_digit;

typedef struct {
    cellset cells;
    uint32_t digits;
    int unit, size;
    int first_digit; /* in the list of set_digits */
} almost_set;

/* Lists the position's sets, smallest first, and returns how many. */
int nonet_list_almost_sets(finder *f);

static inline const almost_set *set_at(const finder *f, int index)
{
    return ITEMS(&f->scratch[SCRATCH_SETS], almost_set) + index;
}

static inline const set_digit *digit_in(const finder *f, const almost_set *set, int digit)
{
    return ITEMS(&f->scratch[SCRATCH_SET_DIGITS], set_digit) + set->first_digit +
           mask_size(set->digits & (bit(digit) - 1));
}

#endif

/* Pruning for cells that have a sum, or that hold one of a few sets of digits. Masks come
 * non-empty, and a function that returns false has found that nothing fits. */
#ifndef NONET_SUMS_H
#define NONET_SUMS_H

#include "puzzle/digits.h"

/* Lists the sets of `count` digits of `allowed` that sum to `total`, and returns how many. If there
 * are more than `room`, it returns room + 1. */
int nonet_list_sets(digit_mask allowed, int count, int total, digit_mask *sets, int room);

/* The same for sets of consecutive digits, of which there are at most LARGEST_SIZE. */
int nonet_list_runs(digit_mask allowed, int count, digit_mask *sets);

/* Adds to `kept` what each cell may hold if the cells hold exactly the digits of `set`, by a round
 * of naked and hidden singles. That is exact when all masks are single. */
static inline bool fit_set(const digit_mask *masks, int count, digit_mask set, digit_mask *kept)
{
    digit_mask once = 0, twice = 0, fixed = 0;

    for (int i = 0; i < count; i++) {
        digit_mask here = masks[i] & set, single = mask_has_several(here) ? 0 : here;
        if (!(here & ~(fixed & single)))
            return false;
        twice |= once & here;
        once |= here;
        fixed |= single;
    }
    if (once != set)
        return false;
    digit_mask lone = once & ~twice;
    for (int i = 0; i < count; i++)
        if (mask_has_several(masks[i] & lone))
            return false;
    for (int i = 0; i < count; i++) {
        digit_mask here = masks[i] & set;
        here = mask_has_several(here) ? here & ~fixed : here;
        kept[i] |= here & lone ? here & lone : here;
    }
    return true;
}

bool nonet_prune_cage(digit_mask *masks, int count, int total);
bool nonet_prune_run(digit_mask *masks, int count);

/* By the least and most that the other cells can give, and exactly once two cells are open. NULL
 * weights are all 1. */
bool nonet_prune_sum(digit_mask *masks, const int *weights, int count, int total);

#endif

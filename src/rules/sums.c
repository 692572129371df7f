#include "rules/sums.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/board.h"

typedef struct {
    int digits[LARGEST_SIZE];
    int below[LARGEST_SIZE + 1]; /* the sum of the digits before each */
    digit_mask allowed, *sets;
    int found, room;
} set_search;

/* Adds `count` of the first `choices` digits to `set`, largest first. */
static void extend_set(set_search *s, int choices, int count, int total, digit_mask set)
{
    for (int i = choices - 1; i >= count - 1 && s->found <= s->room; i--) {
        if (s->below[i + 1] - s->below[i + 1 - count] < total)
            return;
        if (s->digits[i] + s->below[count - 1] > total)
            continue;
        int rest = total - s->digits[i]; /* with two to go, it is the last digit */
        digit_mask larger = set | mask_of(s->digits[i]);
        if (count > 2)
            extend_set(s, i, count - 1, rest, larger);
        else if ((count == 1 || s->allowed & mask_of(rest)) && s->found++ < s->room)
            s->sets[s->found - 1] = larger | (count == 2 ? mask_of(rest) : 0);
    }
}

int nonet_list_sets(digit_mask allowed, int count, int total, digit_mask *sets, int room)
{
    set_search s;
    int choices = 0;

    if (count < 1) {
        sets[0] = 0;
        return total == 0;
    }
    s.allowed = allowed;
    s.sets = sets;
    s.room = room;
    s.found = s.below[0] = 0;
    for (; allowed; allowed &= allowed - 1, choices++) {
        s.digits[choices] = mask_lowest(allowed);
        s.below[choices + 1] = s.below[choices] + s.digits[choices];
    }
    extend_set(&s, choices, count, total, 0);
    return s.found;
}

int nonet_list_runs(digit_mask allowed, int count, digit_mask *sets)
{
    int found = 0;

    for (int low = 0; low < LARGEST_SIZE && low + count <= LARGEST_SIZE; low++)
        if (!(mask_up_to(count) << low & ~allowed))
            sets[found++] = mask_up_to(count) << low;
    return found;
}

static digit_mask union_of(const digit_mask *masks, int count)
{
    digit_mask all = 0;

    for (int i = 0; i < count; i++)
        all |= masks[i];
    return all;
}

static bool keep_sets(digit_mask *masks, int count, const digit_mask *sets, int set_count)
{
    digit_mask kept[LARGEST_SIZE] = {0};
    bool any = false;

    for (int i = 0; i < set_count; i++)
        any |= fit_set(masks, count, sets[i], kept);
    for (int i = 0; i < count && any; i++)
        if (!(masks[i] = kept[i]))
            return false;
    return any;
}

bool nonet_prune_cage(digit_mask *masks, int count, int total)
{
    enum { ROOM = 64 };
    digit_mask sets[ROOM], fixed = 0;
    int open = count, rest = total;

    if (count > LARGEST_SIZE)
        return false;
    for (int i = 0; i < count; i++)
        if (!mask_has_several(masks[i])) {
            fixed |= masks[i];
            rest -= mask_lowest(masks[i]);
            open--;
        }
    int found = nonet_list_sets(union_of(masks, count) & ~fixed, open, rest, sets, ROOM);
    if (found > ROOM)
        return nonet_prune_sum(masks, NULL, count, total);
    for (int i = 0; i < found; i++)
        sets[i] |= fixed;
    return keep_sets(masks, count, sets, found);
}

bool nonet_prune_run(digit_mask *masks, int count)
{
    digit_mask sets[LARGEST_SIZE];

    return keep_sets(masks, count, sets, nonet_list_runs(union_of(masks, count), count, sets));
}

/* The digits of `mine` that make `total` with one of `theirs`. */
static digit_mask partnered(digit_mask mine, int weight, digit_mask theirs, int their_weight,
                            int total)
{
    digit_mask kept = 0;

    for (; mine; mine &= mine - 1) {
        int rest = total - weight * mask_lowest(mine), partner = rest / their_weight;
        if (rest % their_weight == 0 && theirs & mask_between(partner, partner))
            kept |= mask_of(mask_lowest(mine));
    }
    return kept;
}

static int weight_at(const int *weights, int i)
{
    return weights ? weights[i] : 1;
}

bool nonet_prune_sum(digit_mask *masks, const int *weights, int count, int total)
{
    int spare = total, excess = -total, rest = total, open[2] = {0, 0}, open_count = 0;

    for (int i = 0; i < count; i++) {
        int weight = weight_at(weights, i), low = mask_lowest(masks[i]),
            high = mask_highest(masks[i]);
        spare -= weight * (weight > 0 ? low : high);
        excess += weight * (weight > 0 ? high : low);
        if (low == high)
            rest -= weight * low;
        else
            open[open_count++ & 1] = i;
    }
    if (spare < 0 || excess < 0)
        return false;
    for (int i = 0; i < count; i++) {
        int weight = weight_at(weights, i);
        int rise = (weight > 0 ? spare : excess) / abs(weight),
            fall = (weight > 0 ? excess : spare) / abs(weight);
        masks[i] &= mask_between(mask_highest(masks[i]) - fall, mask_lowest(masks[i]) + rise);
        if (!masks[i])
            return false;
    }
    for (int i = 0; i < 2 && open_count == 2; i++) {
        int me = open[i], other = open[!i];
        masks[me] = partnered(masks[me], weight_at(weights, me), masks[other],
                              weight_at(weights, other), rest);
        if (!masks[me])
            return false;
    }
    return true;
}

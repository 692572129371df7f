/* A weighted sum, by its bounds, and exactly once few cells are open.
 *
 * The sum may be neither too large (side 0) nor too small (side 1). On each side a cell has a best
 * digit, 1 or the largest, and its COST is how far it is from that. The costs, times the weights,
 * must stay within the side's budget. Cells of a group differ, so each takes the cheapest cost that
 * is open to it and not yet taken. */
#include "search/plain/engine.h"

enum { TOO_LARGE, TOO_SMALL };

enum { TIGHT_SPARE = 4 }; /* with more, a group seldom needs a digit */

static inline bool prefers_low(const term *t, int side)
{
    return (t->weight > 0) == (side == TOO_LARGE);
}

static inline int least_cost(const engine *e, digit_mask digits, bool low)
{
    return low ? first_of(digits) : e->size - mask_highest(digits);
}

static inline digit_mask costing_under(const engine *e, int cost, bool low)
{
    return low ? mask_up_to(cost) : ~mask_up_to(e->size - cost);
}

/* The least that the cells cost. Without a cell, its group would save at most its
 * entry in `shares`: the top of the run of taken costs that its own lies in. */
static inline int total_cost(const engine *e, const propagator *p, const digit_mask *masks,
                             int side, int *shares)
{
    const term *terms = terms_of(e, p);
    uint64_t taken = 0;
    int total = 0;

    for (int i = 0, start = 0; i < p->count; i++) {
        shares[i] = least_cost(e, masks[i], prefers_low(&terms[i], side));
        int cost = first_free(taken, shares[i]);
        taken |= (uint64_t)1 << cost;
        total += cost * abs(terms[i].weight);
        if (!terms[i].ends_group)
            continue;
        for (; start <= i; start++)
            shares[start] = first_free(taken, shares[start]) - 1;
        taken = 0;
    }
    return total;
}

/* The costs that the cheapest digits of the group at `start` have. Sets `end` past the group. */
static inline uint64_t group_costs(const engine *e, const propagator *p, const digit_mask *masks,
                                   int side, int start, int *end)
{
    const term *terms = terms_of(e, p);
    uint64_t taken = 0;

    *end = start;
    do
        taken |= (uint64_t)1 << first_free(
                     taken, least_cost(e, masks[*end], prefers_low(&terms[start], side)));
    while (!terms[(*end)++].ends_group && *end < p->count);
    return taken;
}

/* To do without one of its cheapest digits, a group must take the next free cost instead. If the
 * budget forbids that, the digit is in the group, and leaves the rest of any house that the group
 * is in. */
static bool keep_needed_digits(engine *e, const propagator *p, const digit_mask *masks, int side,
                               int spare)
{
    const term *terms = terms_of(e, p);

    for (int start = 0, end; start < p->count; start = end) {
        uint64_t taken = group_costs(e, p, masks, side, start, &end), needed = taken;
        if (end - start < 2)
            continue;
        for (int rise = 1; needed && rise * abs(terms[start].weight) <= spare; rise++)
            needed &= taken >> rise;
        house_set houses = e->houses_of[terms[start].cell].all;
        for (int i = start + 1; i < end && needed; i++)
            houses = shared_houses(houses, e->houses_of[terms[i].cell].all);
        for (needed &= e->all_digits; needed; needed &= needed - 1) {
            int cost = __builtin_ctzll(needed);
            int digit = prefers_low(&terms[start], side) ? cost : e->size - 1 - cost;
            for (house_set left = houses; has_houses(left);)
                if (!nonet_clear_outside(e, take_house(&left), digit, members_of(e, p) + start,
                                         end - start))
                    return false;
        }
    }
    return true;
}

static inline bool keep_within_budget(engine *e, const propagator *p, const digit_mask *masks,
                                      int side)
{
    const term *terms = terms_of(e, p);
    int shares[MOST_CELLS], spare = p->budgets[side] - total_cost(e, p, masks, side, shares);

    if (spare < 0)
        return false;
    for (int i = 0; i < p->count; i++) {
        int weight = abs(terms[i].weight),
            most = shares[i] + (weight == 1 ? spare : spare / weight);
        if (most < e->size - 1 && !narrow(e, members_of(e, p)[i],
                                          costing_under(e, most + 1, prefers_low(&terms[i], side))))
            return false;
    }
    return spare >= TIGHT_SPARE || keep_needed_digits(e, p, masks, side, spare);
}

/* Adds to `kept` the digits of two cells, of weight 1 or -1, that make `total`.
 */
static inline bool find_partners(const digit_mask *masks, const int *weights, bool differ,
                                 int total, digit_mask *kept)
{
    bool any = false;

    for (digit_mask left = masks[0]; left; left &= left - 1) {
        int digit = mask_lowest(left), partner = (total - weights[0] * digit) * weights[1];
        if (partner >= 1 && partner <= LARGEST_SIZE && masks[1] & mask_of(partner) &&
            !(differ && partner == digit)) {
            kept[0] |= mask_of(digit);
            kept[1] |= mask_of(partner);
            any = true;
        }
    }
    return any;
}

/* Tries every way to fill two or three open cells. */
static bool keep_partners(engine *e, const propagator *p, const int *open, int open_count, int rest)
{
    digit_mask masks[3] = {0}, kept[3] = {0};
    int cells[3] = {0}, weights[3] = {0};

    for (int i = 0; i < open_count; i++) {
        cells[i] = terms_of(e, p)[open[i]].cell;
        masks[i] = e->domains[cells[i]];
        weights[i] = terms_of(e, p)[open[i]].weight;
        if (abs(weights[i]) != 1)
            return true;
    }
    bool differ = must_differ(e, cells[0], cells[1]);
    if (open_count == 2) {
        find_partners(masks, weights, differ, rest, kept);
    } else {
        bool sees[2] = {must_differ(e, cells[0], cells[2]), must_differ(e, cells[1], cells[2])};
        for (digit_mask left = masks[2]; left; left &= left - 1) {
            digit_mask third = left & -left;
            digit_mask pair[2] = {masks[0] & ~(sees[0] ? third : 0),
                                  masks[1] & ~(sees[1] ? third : 0)};
            if (find_partners(pair, weights, differ, rest - weights[2] * mask_lowest(third), kept))
                kept[2] |= third;
        }
    }
    for (int i = 0; i < open_count; i++) {
        if (!narrow(e, cells[i], kept[i]))
            return false;
    }
    return true;
}

bool nonet_prune_linear_sum(engine *e, const propagator *p)
{
    const cell_id *cells = members_of(e, p);
    const term *terms = terms_of(e, p);
    digit_mask masks[MOST_CELLS];
    int open[4] = {0}, open_count = 0, rest = p->total;

    for (int i = 0; i < p->count; i++) {
        masks[i] = e->domains[cells[i]];
        bool several = mask_has_several(masks[i]);
        open[open_count < 3 ? open_count : 3] = i;
        open_count += several;
        rest -= several ? 0 : terms[i].weight * mask_lowest(masks[i]);
    }
    if (open_count == 0 && rest == 0)
        return true;
    if (!keep_within_budget(e, p, masks, TOO_LARGE) || !keep_within_budget(e, p, masks, TOO_SMALL))
        return false;
    return open_count < 2 || open_count > 3 || keep_partners(e, p, open, open_count, rest);
}

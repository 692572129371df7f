/* Variables that say that a cell holds one of some digits: high ones, odd ones, or at least 4. What
 * is learnt of such a class is learnt of all its digits at once. */
#include "search/learning/encoding.h"

static const float class_weight = 1, bound_weight = 0.7f;

void nonet_exactly_one(learner *l, const literal *literals, int count)
{
    literal open[2 * LARGEST_SIZE];
    int size = 0;

    for (int i = 0; i < count; i++) {
        open[size] = literals[i];
        size += literals[i] != NEVER;
    }
    nonet_sat_exclude(l->solver, open, size);
    nonet_sat_add(l->solver, open, size);
}

literal nonet_one_of(learner *l, literal *literals, int count, float weight)
{
    literal any = NEVER;
    int open = 0;

    for (int i = 0; i < count; i++)
        if (literals[i] != NEVER) {
            any = any == ALWAYS ? any : literals[i];
            open++;
        }
    if (open < 2 || any == ALWAYS)
        return any;
    any = nonet_sat_new_literal(l->solver, weight);
    literals[count] = negation(any);
    nonet_exactly_one(l, literals, count + 1);
    return any;
}

const literal *nonet_order_cell(learner *l, int cell)
{
    const literal *holds = l->holds[cell].of;
    literal *reaches = l->at_least[cell].of;

    if (has(&l->ordered, cell))
        return reaches;
    include(&l->ordered, cell);
    reaches[l->e->size] = NEVER;
    for (int digit = l->e->size - 1; digit >= 0; digit--) {
        digit_mask below = l->domains[cell] & mask_up_to(digit);
        literal ways[3] = {reaches[digit + 1], holds[digit]};
        if (mask_has_several(below)) {
            reaches[digit] = nonet_one_of(l, ways, 2, bound_weight);
        } else {
            reaches[digit] = below ? negation(holds[first_of(below)]) : ALWAYS;
            ways[2] = negation(reaches[digit]);
            nonet_exactly_one(l, ways, 3);
        }
    }
    return reaches;
}

literal nonet_holds_one_of(learner *l, int cell, digit_mask digits)
{
    digit_mask domain = l->domains[cell], inside = domain & digits, outside = domain & ~digits;
    const literal *holds = l->holds[cell].of;
    literal ways[LARGEST_SIZE + 1];

    if (!mask_has_several(inside))
        return inside ? holds[first_of(inside)] : NEVER;
    if (!mask_has_several(outside))
        return outside ? negation(holds[first_of(outside)]) : ALWAYS;
    if (inside < outside)
        return negation(nonet_holds_one_of(l, cell, outside));
    if (outside < (inside & -inside))
        return nonet_order_cell(l, cell)[first_of(inside)];
    for (int at = l->first_class[cell]; at; at = ITEMS(&l->classes, digit_class)[at - 1].next)
        if (ITEMS(&l->classes, digit_class)[at - 1].digits == inside)
            return ITEMS(&l->classes, digit_class)[at - 1].holds;
    digit_class made = {l->first_class[cell], inside,
                        nonet_sat_new_literal(l->solver, class_weight)};
    buffer_add_item(&l->classes, &made, sizeof made);
    l->first_class[cell] = (int)COUNT(&l->classes, digit_class);
    for (int side = 0; side < 2; side++) {
        int count = 0;
        literal is = side ? negation(made.holds) : made.holds;
        FOR_EACH_BIT (digit, side ? outside : inside)
            add_pair(l, negation(ways[count++] = holds[digit]), is);
        ways[count] = negation(is);
        nonet_sat_add(l->solver, ways, count + 1);
    }
    return made.holds;
}

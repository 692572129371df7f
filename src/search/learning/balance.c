/* Clauses for one or two cells that balance two others, as on a zipper or a short arrow. Each side
 * gets a variable for each value of its sum, which other balances share. Bounds alone, as in
 * sums.c, took 13 times as long on a draft with five zippers; for derived sums they are the
 * quicker. */
#include "search/learning/encoding.h"

static const float value_weight = 2;

/* With a sum and one cell's digit, the other's follows; and with both digits, the sum. */
static void tie_to_cells(learner *l, const pair_sum *s, int side)
{
    int own = s->cells[side], other = s->cells[!side], size = l->e->size;
    bool differ = must_differ(l->e, own, other);

    FOR_EACH_BIT (digit, l->domains[own])
        for (int sum = 0; sum < 2 * size; sum++) {
            int rest = sum - digit;
            literal lacks = negation(l->holds[own].of[digit]);
            literal partner = rest < 0 || rest >= size || (differ && rest == digit)
                                  ? NEVER
                                  : l->holds[other].of[rest];
            nonet_sat_add(l->solver, (literal[]){lacks, negation(s->is[sum]), partner}, 3);
            if (side == 0)
                nonet_sat_add(l->solver, (literal[]){lacks, s->is[sum], negation(partner)}, 3);
        }
}

/* The second cell may be NO_CELL. */
static pair_sum sum_of(learner *l, int a, int b)
{
    const pair_sum *known = ITEMS(&l->pair_sums, pair_sum);
    pair_sum made = {{a < b ? a : b, a < b ? b : a}, {0}};
    uint64_t possible = 0;

    for (size_t i = 0; i < COUNT(&l->pair_sums, pair_sum); i++)
        if (memcmp(known[i].cells, made.cells, sizeof made.cells) == 0)
            return known[i];
    FOR_EACH_BIT (digit, b == NO_CELL ? 0 : l->domains[a])
        possible |= (uint64_t)(l->domains[b] & ~((digit_mask)must_differ(l->e, a, b) << digit))
                    << digit;
    for (int sum = 0; sum < 2 * LARGEST_SIZE; sum++)
        made.is[sum] = possible >> sum & 1 ? nonet_sat_new_literal(l->solver, value_weight)
                       : b == NO_CELL && sum < l->e->size ? l->holds[a].of[sum]
                                                          : NEVER;
    if (b == NO_CELL)
        return made;
    nonet_exactly_one(l, made.is, 2 * l->e->size);
    tie_to_cells(l, &made, 0);
    tie_to_cells(l, &made, 1);
    buffer_add_item(&l->pair_sums, &made, sizeof made);
    return made;
}

static literal sums_to(const pair_sum *s, int sum)
{
    return sum < 0 || sum >= 2 * LARGEST_SIZE ? NEVER : s->is[sum];
}

bool nonet_encode_balance(learner *l, const propagator *p)
{
    const term *terms = terms_of(l->e, p);
    int cells[2][2] = {{NO_CELL, NO_CELL}, {NO_CELL, NO_CELL}}, counts[2] = {0, 0};

    for (int i = 0; i < p->count; i++) {
        bool side = terms[i].weight < 0;
        if (abs(terms[i].weight) != 1 || counts[side] == 2)
            return false;
        cells[side][counts[side]++] = terms[i].cell;
    }
    if (p->count < 3 || p->is_derived)
        return false;
    pair_sum left = sum_of(l, cells[0][0], cells[0][1]),
             right = sum_of(l, cells[1][0], cells[1][1]);
    int surplus = p->total - counts[0] + counts[1];
    for (int sum = 0; sum < 2 * l->e->size; sum++) {
        add_pair(l, negation(left.is[sum]), sums_to(&right, sum - surplus));
        add_pair(l, negation(right.is[sum]), sums_to(&left, sum + surplus));
    }
    return true;
}

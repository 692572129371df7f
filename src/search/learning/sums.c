/* Clauses for a weighted sum. It is halved again and again, keeping each group of cells that differ
 * together, and each part gets literals that say how large it is at least. */
#include "search/learning/encoding.h"

enum { WIDEST_RANGE = 400 };

static const float bound_weight = 0.7f, digit_weight = 1;

typedef struct {
    int least, most;
} range;

typedef struct {
    range values;
    literal reaches[WIDEST_RANGE + 1]; /* the least value, one more, and so on */
} number;

/* With a sign of -1, this is of the number's negative. */
static literal at_least(const number *n, int sign, int value)
{
    int needed = sign > 0 ? value : 1 - value;
    literal reaches = needed <= n->values.least ? ALWAYS
                      : needed > n->values.most ? NEVER
                                                : n->reaches[needed - n->values.least];

    return sign > 0 ? reaches : negation(reaches);
}

static range times(range r, int factor)
{
    return factor > 0 ? (range){r.least * factor, r.most * factor}
                      : (range){r.most * factor, r.least * factor};
}

static void number_of_term(learner *l, const term *t, number *n)
{
    const literal *reaches = nonet_order_cell(l, t->cell);
    range digits = {mask_lowest(l->domains[t->cell]), mask_highest(l->domains[t->cell])};

    n->values = times(digits, t->weight);
    for (int rise = 1; rise <= n->values.most - n->values.least; rise++) {
        int steps = (rise - 1) / abs(t->weight);
        n->reaches[rise] = t->weight > 0 ? reaches[digits.least + steps]
                                         : negation(reaches[digits.most - 1 - steps]);
    }
}

/* In each group, a cell takes the best digit that the others have left. */
static range range_of(const learner *l, const term *terms, int count)
{
    range total = {0, 0};
    uint64_t lows = 0, highs = 0;

    for (int i = 0; i < count; i++) {
        digit_mask domain = l->domains[terms[i].cell];
        int low = first_free(lows, mask_lowest(domain));
        int fall = first_free(highs, LARGEST_SIZE - mask_highest(domain));
        range its = times((range){low, LARGEST_SIZE - fall}, terms[i].weight);
        total = (range){total.least + its.least, total.most + its.most};
        lows = terms[i].ends_group ? 0 : lows | (uint64_t)1 << low;
        highs = terms[i].ends_group ? 0 : highs | (uint64_t)1 << fall;
    }
    return total;
}

/* If the parts are at least so much, so is the whole; or with a sign of -1, at most. */
static void bound_whole(learner *l, const number *parts, const number *whole, int sign)
{
    range first = times(parts[0].values, sign), second = times(parts[1].values, sign);

    for (int a = first.least; a <= first.most; a++) {
        literal given = at_least(&parts[0], sign, a), follows = ALWAYS;
        if (given == at_least(&parts[0], sign, a + 1))
            continue;
        for (int b = second.least; b <= second.most && follows != NEVER; b++) {
            literal also = at_least(&parts[1], sign, b);
            if (also == at_least(&parts[1], sign, b + 1))
                continue;
            follows = at_least(whole, sign, a + b);
            nonet_sat_add(l->solver, (literal[]){negation(given), negation(also), follows}, 3);
        }
    }
}

typedef struct {
    const number *sum;
    digit_literals has;
    int weight;
    int most_lacking; /* few enough to keep the clauses to about a hundred */
} group;

/* A group that lacks some of the largest digits can hold no more than the next ones; or with a sign
 * of -1, the reverse. Of the first `done` digits from that end, it lacks the `count` in `lacking`
 * and holds the others, which make `total` and leave it `left` cells. */
static void bound_group(learner *l, const group *g, int sign, int done, int left, int total,
                        literal *lacking, int count)
{
    int digit = sign > 0 ? l->e->size - 1 - done : done, way = g->weight * sign > 0 ? -1 : 1;

    if (left == 0) {
        lacking[count] = at_least(g->sum, way, way * g->weight * total);
        nonet_sat_add(l->solver, lacking, count + 1);
    } else if (done + left <= l->e->size && count <= g->most_lacking) {
        if (g->has.of[digit] != NEVER)
            bound_group(l, g, sign, done + 1, left - 1, total + digit + 1, lacking, count);
        lacking[count] = g->has.of[digit];
        bound_group(l, g, sign, done + 1, left, total, lacking, count + 1);
    }
}

/* Says which digits a group holds, to its sum and to the houses that it lies in. */
static void encode_group(learner *l, const term *terms, int count, const number *sum)
{
    const engine *e = l->e;
    group g = {.sum = sum, .weight = terms[0].weight, .most_lacking = 18 / count};
    house_set houses = e->houses_of[terms[0].cell].all;
    cellset cells = {{0}};
    literal places[LARGEST_SIZE + 1];

    for (int i = 0; i < count; i++) {
        houses = shared_houses(houses, e->houses_of[terms[i].cell].all);
        include(&cells, terms[i].cell);
    }
    for (int digit = 0; digit < e->size; digit++) {
        for (int i = 0; i < count; i++)
            places[i] = l->holds[terms[i].cell].of[digit];
        g.has.of[digit] = nonet_one_of(l, places, count, digit_weight);
        for (house_set left = houses; has_houses(left);) {
            const cell_id *house = e->house_cells[take_house(&left)];
            for (int i = 0; i < e->size; i++)
                places[i] = has(&cells, house[i]) ? NEVER : l->holds[house[i]].of[digit];
            places[e->size] = g.has.of[digit];
            nonet_exactly_one(l, places, e->size + 1);
        }
    }
    bound_group(l, &g, 1, 0, count, 0, places, 0);
    bound_group(l, &g, -1, 0, count, 0, places, 0);
}

/* The end of a group that is nearest the middle, or else the middle. */
static int cut_of(const term *terms, int count)
{
    int cut = 0;

    for (int i = 1; i < count; i++)
        if (terms[i - 1].ends_group && abs(2 * i - count) < abs(2 * cut - count))
            cut = i;
    return cut ? cut : count / 2;
}

/* Makes the terms' sum a number, and keeps it within `allowed`. They may be part of one group. */
static void encode_part(learner *l, const term *terms, int count, range allowed, bool in_group,
                        number *sum)
{
    range possible = range_of(l, terms, count);
    number parts[2];

    allowed = (range){allowed.least > possible.least ? allowed.least : possible.least,
                      allowed.most < possible.most ? allowed.most : possible.most};
    if (count == 1 || allowed.least > allowed.most) {
        number_of_term(l, terms, sum);
        nonet_sat_add(l->solver, (literal[]){at_least(sum, 1, allowed.least)}, 1);
        nonet_sat_add(l->solver, (literal[]){at_least(sum, -1, -allowed.most)}, 1);
        return;
    }
    int cut = cut_of(terms, count);
    bool is_group = !in_group && is_one_group(terms, count);
    range first = range_of(l, terms, cut), second = range_of(l, terms + cut, count - cut);
    encode_part(l, terms, cut, (range){allowed.least - second.most, allowed.most - second.least},
                in_group || is_group, &parts[0]);
    encode_part(l, terms + cut, count - cut,
                (range){allowed.least - first.most, allowed.most - first.least},
                in_group || is_group, &parts[1]);
    sum->values = allowed;
    for (int rise = 1; rise <= allowed.most - allowed.least; rise++) {
        sum->reaches[rise] = nonet_sat_new_literal(l->solver, bound_weight);
        add_pair(l, negation(sum->reaches[rise]), at_least(sum, 1, allowed.least + rise - 1));
    }
    bound_whole(l, parts, sum, 1);
    bound_whole(l, parts, sum, -1);
    if (is_group)
        encode_group(l, terms, count, sum);
}

bool nonet_encode_sum(learner *l, const propagator *p)
{
    const term *terms = terms_of(l->e, p);
    int64_t width = 0;
    number total;

    for (int i = 0; i < p->count; i++) {
        digit_mask domain = l->domains[terms[i].cell];
        width += (int64_t)abs(terms[i].weight) * (mask_highest(domain) - mask_lowest(domain));
    }
    if (width > WIDEST_RANGE || p->count > 2 * LARGEST_SIZE)
        return false;
    encode_part(l, terms, p->count, (range){p->total, p->total}, false, &total);
    return true;
}

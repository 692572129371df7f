/* Sums that are far from average, found by adding stated sums and houses together.
 *
 * Take each digit's distance from the middle digit. A house's distances sum to 0, and a stated
 * sum's to its SURPLUS. Random digits give a total of about the square root of the NORM, the sum of
 * the squared weights. So the greater the STRAIN, surplus squared over norm, the more a sum's
 * bounds prune. Adding sums can pile up surplus, and subtracting a house that they mostly cover
 * shrinks the norm. */
#include "search/plain/engine.h"

enum {
    MOST_SEEDS = 64,
    MOST_MOVES = 8,
    MOST_KEPT = 6,
    HEAVIEST_WEIGHT = 3,
    LEAST_DEVIATIONS_SQUARED = 3
};

typedef struct {
    int weights[MOST_CELLS];
    int slack;                /* with a handicap for length */
    int total, norm, surplus; /* the surplus is doubled, to be whole */
} combination;

typedef struct {
    engine *e;
    int sum_count, sums[MOST_SEEDS]; /* facts */
    int kept_count;
    combination kept[MOST_KEPT];
} climber;

/* What a climb makes as large as it can. */
typedef double aim(int surplus, int norm);

static double strain(int surplus, int norm)
{
    return norm ? (double)surplus * surplus / norm : 0;
}

static double shortness(int surplus, int norm)
{
    (void)surplus;
    return norm ? 1.0 / norm : 0;
}

/* A house or a stated sum. */
typedef struct {
    const cell_id *cells;
    const int *weights; /* NULL for ones */
    int count, total;
} equation;

/* The houses come first. */
static equation equation_at(const climber *c, int index)
{
    const engine *e = c->e;

    if (index < e->house_count)
        return (equation){e->house_cells[index], NULL, e->size, e->size * (e->size + 1) / 2};
    const fact *f = fact_at(&e->facts, c->sums[index - e->house_count]);
    return (equation){fact_cells(&e->facts, f), fact_weights(&e->facts, f), f->count, f->value};
}

static void combine(combination *sum, equation q, int sign, int size)
{
    sum->total += sign * q.total;
    sum->surplus += 2 * sign * q.total;
    for (int i = 0; i < q.count; i++) {
        int change = sign * (q.weights ? q.weights[i] : 1), *weight = &sum->weights[q.cells[i]];
        sum->norm += change * (2 * *weight + change);
        sum->surplus -= change * (size + 1);
        *weight += change;
    }
}

/* Adds or subtracts whichever of some equations serves the aim best, if any does. */
static bool climb(const climber *c, combination *sum, int first, int end, aim *score)
{
    double most = score(sum->surplus, sum->norm);
    int best = -1, best_sign = 0, size = c->e->size;

    for (int index = first; index < end; index++) {
        equation q = equation_at(c, index);
        int product = 0, norm = 0, surplus = 2 * q.total;
        for (int i = 0; i < q.count; i++) {
            int weight = q.weights ? q.weights[i] : 1;
            product += weight * sum->weights[q.cells[i]];
            norm += weight * weight;
            surplus -= weight * (size + 1);
        }
        for (int sign = -1; sign <= 1; sign += 2) {
            int new_norm = sum->norm + 2 * sign * product + norm;
            double tried = score(sum->surplus + sign * surplus, new_norm);
            if (tried > most && new_norm <= c->e->cell_count) {
                most = tried;
                best = index;
                best_sign = sign;
            }
        }
    }
    if (best >= 0)
        combine(sum, equation_at(c, best), best_sign, size);
    return best >= 0;
}

/* How far the total is from the nearer of its bounds. */
static int slack_of(const engine *e, const combination *sum)
{
    term terms[MOST_CELLS];
    int count = 0, range = 0;

    for (int cell = 0; cell < e->cell_count; cell++)
        if (sum->weights[cell]) {
            terms[count++] = (term){sum->weights[cell], (cell_id)cell, false};
            range += abs(sum->weights[cell]) * (e->size - 1);
        }
    return (range - abs(sum->surplus)) / 2 - nonet_group_terms(e, terms, count);
}

/* Keeps those with the least slack. */
static void offer(climber *c, combination *sum)
{
    int weakest = 0, size = c->e->size;

    /* A digit's variance is (size^2 - 1) / 12, and the surplus is doubled. */
    if (strain(sum->surplus, sum->norm) * 3 < (size * size - 1) * LEAST_DEVIATIONS_SQUARED)
        return;
    for (int i = 0; i < c->kept_count; i++) {
        int same = 0, opposite = 0;
        for (int cell = 0; cell < c->e->cell_count; cell++) {
            same += c->kept[i].weights[cell] == sum->weights[cell];
            opposite += c->kept[i].weights[cell] == -sum->weights[cell];
        }
        if (same == c->e->cell_count || opposite == c->e->cell_count)
            return;
        if (c->kept[i].slack > c->kept[weakest].slack)
            weakest = i;
    }
    sum->slack = slack_of(c->e, sum) + sum->norm / 2;
    if (sum->slack > 3 * size)
        return;
    if (c->kept_count < MOST_KEPT)
        c->kept[c->kept_count++] = *sum;
    else if (sum->slack < c->kept[weakest].slack)
        c->kept[weakest] = *sum;
}

static void raise_strain(climber *c, combination *sum, bool is_new)
{
    int houses = c->e->house_count;

    for (int moves = 0; moves < MOST_MOVES; moves++) {
        while (climb(c, sum, 0, houses, strain))
            is_new = true;
        if (is_new)
            offer(c, sum);
        if (!climb(c, sum, houses, houses + c->sum_count, strain))
            break;
    }
}

static void start_from_sum(climber *c, int seed)
{
    combination sum = {.total = 0};

    combine(&sum, equation_at(c, c->e->house_count + seed), 1, c->e->size);
    raise_strain(c, &sum, false);
}

/* Subtracts the sum or extra house that cancels the most cells, of those that meet the `area` only
 * in cells that are still there. */
static bool cancel_most(const climber *c, combination *sum, const combination *area)
{
    int best = -1, most = 0;

    for (int index = 3 * c->e->size; index < c->e->house_count + c->sum_count; index++) {
        equation q = equation_at(c, index);
        int inside = 0, cancelled = 0;
        for (int i = 0; i < q.count; i++) {
            int is_inside = area->weights[q.cells[i]] != 0;
            inside += is_inside;
            cancelled += is_inside & (sum->weights[q.cells[i]] == (q.weights ? q.weights[i] : 1));
        }
        if (cancelled == inside && inside > most) {
            most = inside;
            best = index;
        }
    }
    if (best >= 0)
        combine(sum, equation_at(c, best), -1, c->e->size);
    return best >= 0;
}

/* Three regions, less the sums that mostly lie in them, as parallel diagonals do. Those are
 * taken once to cover as much as they can, and once to leave as little. */
static void start_from_regions(climber *c, const int *regions)
{
    const engine *e = c->e;
    combination sum = {.total = 0};
    int moves = 0;

    for (int i = 0; i < 3; i++)
        combine(&sum, equation_at(c, regions[i]), 1, e->size);
    combination covered = sum;
    while (cancel_most(c, &covered, &sum))
        continue;
    if (covered.norm <= 2 * e->size)
        offer(c, &covered);
    while (climb(c, &sum, 3 * e->size, e->house_count + c->sum_count, shortness))
        moves++;
    if (moves < 2 || sum.norm > 2 * e->size)
        return;
    for (int i = 0; i < 4; i++) {
        offer(c, &sum);
        if (!climb(c, &sum, 0, e->house_count + c->sum_count, strain))
            break;
    }
}

/* Two that are kept may compete for the same digits, which only their sum or difference shows. */
static void start_from_pairs(climber *c, const cell_id *cells)
{
    combination found[MOST_KEPT];
    int count = c->kept_count;

    memcpy(found, c->kept, (size_t)count * sizeof *found);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++) {
            combination sum = found[i];
            combine(&sum, (equation){cells, found[j].weights, c->e->cell_count, found[j].total},
                    (sum.surplus > 0) == (found[j].surplus > 0) ? 1 : -1, c->e->size);
            raise_strain(c, &sum, true);
        }
}

void nonet_derive_extremes(engine *e)
{
    climber c = {.e = e};
    cell_id cells[MOST_CELLS];

    for (int i = 0; i < fact_count(&e->facts) && c.sum_count < MOST_SEEDS; i++) {
        const fact *f = fact_at(&e->facts, i);
        bool light = f->kind == FACT_SUM || f->kind == FACT_CAGE;
        for (int j = 0; j < f->count; j++)
            light &= abs(fact_weights(&e->facts, f)[j]) <= HEAVIEST_WEIGHT;
        if (light)
            c.sums[c.sum_count++] = i;
    }
    for (int seed = 0; seed < c.sum_count; seed++)
        start_from_sum(&c, seed);
    int end = e->size <= 12 && e->house_count >= 3 * e->size && c.sum_count > 1 ? 3 * e->size : 0;
    for (int first = 2 * e->size; first < end; first++)
        for (int second = first + 1; second < end; second++)
            for (int third = second + 1; third < end; third++)
                start_from_regions(&c, (int[]){first, second, third});
    for (int cell = 0; cell < e->cell_count; cell++)
        cells[cell] = (cell_id)cell;
    start_from_pairs(&c, cells);
    for (int i = 0; i < c.kept_count; i++)
        nonet_state_sum(&e->facts, cells, c.kept[i].weights, e->cell_count, c.kept[i].total);
}

/* Knuth's estimate of the size of a search: go down one random path, and multiply the numbers of
 * choices on the way. That product, or 0 at a dead end, has the number of solutions as its mean. */
#include "base/random.h"
#include "search/stages.h"

enum {
    EXACT_BELOW = 20000,
    MOST_STEPS = 3000000,
    /* Samples count for less the more their sizes differ (Kish's effective sample size). */
    ENOUGH_SAMPLES = 3600,
    FEWEST_SAMPLES = 100,
    STANDARD_ERRORS = 4 /* with three, the 6x6 grids fall just outside */
};

/* Returns the product. It takes at least one step. */
static double sample(engine *e, random_stream *random, int *steps)
{
    double product = 1;
    bool holds = true;

    for (int cell; holds && (cell = nonet_choose_cell(e)) != NO_VARIABLE; ++*steps) {
        digit_mask digits = e->domains[cell];
        product *= mask_size(digits);
        for (int skipped = random_below(random, mask_size(digits)); skipped > 0; skipped--)
            digits &= digits - 1;
        if (e->level > 0)
            nonet_take_step(e, cell, digits & -digits, true);
        else if (!nonet_guess(e, cell, digits & -digits))
            return NONET_ERROR_MEMORY;
        holds = nonet_propagate(e);
    }
    nonet_go_back(e, 0);
    return holds ? product : 0;
}

/* A square root, rounded up, without libm. */
static int error_in_per_cent(double relative_variance)
{
    int error = 1;

    while (error * error < STANDARD_ERRORS * STANDARD_ERRORS * 1e4 * relative_variance)
        error++;
    return error;
}

int nonet_search_estimate(searcher *s, const nonet_puzzle *p, nonet_estimate *made)
{
    int64_t known = nonet_search_count(s, p, EXACT_BELOW, NULL);
    search run;

    *made = (nonet_estimate){(double)known, 0, known < EXACT_BELOW ? "exact" : "limit"};
    if (known < EXACT_BELOW || (known = nonet_start_search(&run, s, p, true)) < 0)
        return known < 0 ? (int)known : NONET_OK;
    nonet_propagate(run.e);

    /* Products are taken in units of the first, since their squares may overflow. */
    double unit = 0, sum = 0, squares = 0, effective = 0, taken = 0;
    random_stream random = {0};
    for (int steps = 0; steps < MOST_STEPS && effective < ENOUGH_SAMPLES; taken++) {
        double product = sample(run.e, &random, &steps);
        if (product < 0 || stop_requested(&s->stop))
            return product < 0 ? NONET_ERROR_MEMORY : NONET_ERROR_STOPPED;
        if (product == 0)
            continue;
        unit = unit > 0 ? unit : product;
        sum += product / unit;
        squares += product / unit * (product / unit);
        effective = sum * sum / squares;
    }
    if (effective >= FEWEST_SAMPLES)
        *made = (nonet_estimate){sum / taken * unit, error_in_per_cent(1 / effective - 1 / taken),
                                 "estimate"};
    return NONET_OK;
}

/* Shares out attempts among puzzles. A puzzle is the first of its attempts to meet the recipe, so
 * any number of them, for any number of puzzles, can be made side by side. */
#include "classic/generate/generator.h"

#include <stdlib.h>
#include <string.h>

#include "classic/generate/attempt.h"
#include "classic/generate/walk.h"

enum {
    ATTEMPTS_BEFORE_WALKING = 64,
    /* Free: with fewer drafts than this, lanes stand idle and spare attempts cost little. */
    FEW_DRAFTS = 768
};

/* Up to DRAFTS consecutive puzzles. */
typedef struct {
    uint64_t seed, first;
    uint8_t *puzzles, *solutions;
    uint16_t missing[DRAFTS]; /* those not yet found, counted from `first` */
    size_t missing_count;
    size_t attempts_made; /* at each of those */
} job;

void nonet_generator_release(void *memory)
{
    free(((generator *)memory)->walk);
}

static uint64_t key_of(const generator *g, const job *j, size_t puzzle)
{
    return random_for(random_for(j->seed, j->first + puzzle).state, g->recipe.salt).state;
}

static void deliver(const job *j, size_t puzzle, const puzzle_draft *d)
{
    memcpy(j->puzzles + puzzle * CELLS, d->grid, CELLS);
    if (j->solutions)
        memcpy(j->solutions + puzzle * CELLS, d->solution, CELLS);
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many attempts each missing puzzle gets at once. Failures so far show that more will be
 * needed. */
static size_t attempts_at_once(const job *j)
{
    size_t each = smaller(3 * j->attempts_made, FEW_DRAFTS / j->missing_count);
    return each > 0 ? smaller(each, ATTEMPTS_BEFORE_WALKING - j->attempts_made) : 1;
}

static int attempt_missing(generator *g, job *j)
{
    size_t each = attempts_at_once(j), count = j->missing_count;

    for (size_t i = 0; i < count * each; i++)
        nonet_start_attempt(&g->drafts[i], key_of(g, j, j->missing[i / each]),
                            j->attempts_made + i % each);
    j->attempts_made += each;
    int status = nonet_dig_drafts(g, count * each);
    if (status < 0)
        return status;

    j->missing_count = 0;
    for (size_t i = 0; i < count; i++) {
        puzzle_draft *d = &g->drafts[i * each], *last = d + each - 1;
        int distance;
        while ((distance = nonet_judge(g, d)) > 0 && d < last)
            d++;
        if (distance < 0)
            return distance;
        if (distance == 0)
            deliver(j, j->missing[i], d);
        else
            j->missing[j->missing_count++] = j->missing[i];
    }
    return NONET_OK;
}

static int do_job(generator *g, job *j)
{
    int status = stop_requested(&g->solver->stop) ? NONET_ERROR_STOPPED : NONET_OK;

    for (size_t i = 0; i < j->missing_count; i++)
        j->missing[i] = (uint16_t)i;
    while (status == NONET_OK && j->missing_count > 0 && j->attempts_made < ATTEMPTS_BEFORE_WALKING)
        status = attempt_missing(g, j);
    for (size_t i = 0; status == NONET_OK && i < j->missing_count; i++)
        if ((status = nonet_walk_to_puzzle(g, key_of(g, j, j->missing[i]), j->attempts_made)) ==
            NONET_OK)
            deliver(j, j->missing[i], &g->drafts[0]);
    return status;
}

int nonet_generator_make(generator *g, uint64_t seed, uint64_t first, size_t n, uint8_t *puzzles,
                         uint8_t *solutions)
{
    int status = NONET_OK;

    for (size_t done = 0; status == NONET_OK && done < n; done += DRAFTS) {
        job j = {.seed = seed,
                 .first = first + done,
                 .puzzles = puzzles + done * CELLS,
                 .solutions = solutions ? solutions + done * CELLS : NULL,
                 .missing_count = smaller(n - done, DRAFTS)};
        status = do_job(g, &j);
    }
    return status;
}

int nonet_generator_minimize(generator *g, uint64_t seed, uint64_t first, size_t n, uint8_t *grids,
                             int64_t *verdicts, int status)
{
    for (size_t start = 0, end; start < n; start = end) {
        puzzle_draft *d = g->drafts;
        for (end = start; end < n && d < g->drafts + DRAFTS; end++) {
            if (verdicts[end] == NONET_UNIQUE && status == NONET_OK)
                status = nonet_start_draft(g->solver, d++, grids + end * CELLS,
                                           random_for(seed, first + end));
        }
        if (status == NONET_OK)
            status =
                nonet_dig(&g->digging, g->solver, &g->orbits, g->drafts, (size_t)(d - g->drafts));
        d = g->drafts;
        for (size_t i = start; i < end; i++) {
            if (verdicts[i] == NONET_UNIQUE && status < 0)
                verdicts[i] = status;
            else if (verdicts[i] == NONET_UNIQUE)
                memcpy(grids + i * CELLS, d++->grid, CELLS);
        }
    }
    return status;
}

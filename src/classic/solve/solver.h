/* The three engines behind one door: each piece of work goes to the engine that suits it. Grids
 * given here are never NULL, and their cells and masks are in range. */
#ifndef NONET_SOLVER_H
#define NONET_SOLVER_H

#include "base/settings.h"
#include "classic/solve/search.h"

typedef struct {
    const cpu_path *path;
    bool textbook; /* the backtracker does everything */
    backtrack_options backtrack;
    bool may_allocate; /* if not, or if allocation fails, the batch engine is left out */
    stop_signal stop;
    search_totals totals;
    void *allocation; /* the batch engine's workspace, made on first use */
    size_t allocated;
} solver;

/* "method" and "cpu". */
extern const setting nonet_solver_settings[];

void nonet_solver_release(solver *s);

/* As nonet_count, but `solution` is only written when there is one. */
int64_t nonet_solver_count(solver *s, const uint8_t *grid, const uint16_t *candidates,
                           int64_t limit, uint8_t *solution);

/* As nonet_solutions. */
int64_t nonet_solver_list(solver *s, const uint8_t *grid, const uint16_t *candidates, int64_t limit,
                          nonet_solution_callback *each, void *user);

/* As nonet_count_many. The counts must start at 0, or negative for puzzles to pass over. */
int nonet_solver_count_many(solver *s, size_t n, const uint8_t *grids, const uint16_t *candidates,
                            int64_t limit, uint8_t *solutions, int64_t *counts);

/* For a caller whose next grids depend on whether these have a solution. To wait for all answers
 * would leave the lanes idle for half the time, so a call gives most of them. The caller then puts
 * a new grid and a count of 0 in each place that is not `under_way`, or closes it with a negative
 * count, and calls again. The solver must do nothing else in between. */
typedef struct {
    size_t size, open; /* places, at most BATCH_MAX, and how many of them are not closed */
    const uint8_t *grids;
    int64_t *counts; /* become 1 for a solution */
    bool *under_way;
    bool paused; /* false at first */
} probe_series;

int nonet_solver_probe(solver *s, probe_series *series);

/* Replaces a solution that this solver found by the puzzle's lexicographically smallest. */
int nonet_solver_make_smallest(solver *s, const uint8_t *grid, const uint16_t *candidates,
                               uint8_t *solution);

#endif

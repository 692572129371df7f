/* The public functions that solve and count. */
#include <stdlib.h>
#include <string.h>

#include "api/context.h"

static const uint8_t no_clues[CELLS];

/* Without a context, the caller's stack holds a solver that never allocates. */
static solver *solver_for(nonet_context *context, solver *spare)
{
    if (context)
        return &context->solver;
    *spare = (solver){.path = nonet_best_path()};
    return spare;
}

static int check_limit(nonet_context *context, int64_t limit)
{
    return limit >= 1 ? NONET_OK
                      : nonet_fail(context, NONET_ERROR_ARGUMENT, "the limit must be at least 1");
}

static int check_search(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                        int64_t limit)
{
    int status = check_limit(context, limit);
    return status < 0 ? status : nonet_check_puzzle(context, grid, candidates);
}

static int64_t count_one(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                         int64_t limit, bool smallest, uint8_t *solution)
{
    int status = check_search(context, grid, candidates, limit);
    if (status < 0)
        return status;

    solver spare, *s = solver_for(context, &spare);
    uint8_t found[CELLS]; /* apart from `solution`, which may be the grid */
    grid = grid ? grid : no_clues;
    int64_t count = nonet_solver_count(s, grid, candidates, limit, solution ? found : NULL);
    if (solution && smallest && count > 1 &&
        (status = nonet_solver_make_smallest(s, grid, candidates, found)) < 0)
        count = status;
    if (solution)
        memcpy(solution, count > 0 ? found : no_clues, CELLS);
    return nonet_noted(context, count);
}

int nonet_solve(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                uint8_t *solution)
{
    return (int)count_one(context, grid, candidates, NONET_MULTIPLE, true, solution);
}

int64_t nonet_count(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                    int64_t limit, uint8_t *solution)
{
    return count_one(context, grid, candidates, limit, false, solution);
}

int nonet_require_unique(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                         uint8_t *solution)
{
    int64_t verdict = nonet_count(context, grid, candidates, NONET_MULTIPLE, solution);

    if (verdict < 0)
        return (int)verdict;
    if (verdict == NONET_UNIQUE)
        return NONET_OK;
    return (int)nonet_noted(context, verdict ? NONET_ERROR_MULTIPLE : NONET_ERROR_UNSOLVABLE);
}

int64_t nonet_solutions(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                        int64_t limit, nonet_solution_callback *each, void *user)
{
    int status = check_search(context, grid, candidates, limit);
    solver spare;

    if (status < 0)
        return status;
    if (!each)
        return nonet_fail(context, NONET_ERROR_ARGUMENT, "no callback was given");
    return nonet_noted(context,
                       nonet_solver_list(solver_for(context, &spare), grid ? grid : no_clues,
                                         candidates, limit, each, user));
}

static const uint16_t *marks_of(const uint16_t *candidates, size_t puzzle)
{
    return candidates ? candidates + puzzle * CELLS : NULL;
}

/* Sets each count to 0, or to NONET_ERROR_GRID. */
static void screen_batch(size_t n, const uint8_t *grids, const uint16_t *candidates,
                         int64_t *counts)
{
    memset(counts, 0, n * sizeof *counts);
    if (nonet_cells_in_range(grids, candidates, n * CELLS))
        return;
    for (size_t i = 0; i < n; i++)
        if (!nonet_cells_in_range(grids + i * CELLS, marks_of(candidates, i), CELLS))
            counts[i] = NONET_ERROR_GRID;
}

/* Gives each puzzle with several solutions its smallest, until `status` is an error. */
static int make_all_smallest(solver *s, size_t n, const uint8_t *grids, const uint16_t *candidates,
                             uint8_t *solutions, int64_t *verdicts, int status)
{
    enum { PUZZLES_BETWEEN_STOP_CHECKS = 64 };
    size_t done = 0;

    for (size_t i = 0; i < n; i++) {
        if (verdicts[i] != NONET_MULTIPLE)
            continue;
        if (++done % PUZZLES_BETWEEN_STOP_CHECKS == 0 && stop_requested(&s->stop))
            status = NONET_ERROR_STOPPED;
        if (status == NONET_OK)
            status = nonet_solver_make_smallest(s, grids + i * CELLS, marks_of(candidates, i),
                                                solutions + i * CELLS);
        if (status < 0)
            verdicts[i] = status;
    }
    return status;
}

static int count_batch(nonet_context *context, size_t n, const uint8_t *grids,
                       const uint16_t *candidates, int64_t limit, bool smallest, uint8_t *solutions,
                       int64_t *counts)
{
    uint8_t *empty_grids = NULL;

    if (!context || (n > 0 && (!counts || (!grids && !candidates))))
        return nonet_fail(context, NONET_ERROR_ARGUMENT,
                          "a batch needs a context, puzzles, and room for the results");
    int status = check_limit(context, limit);
    if (status < 0 || n == 0)
        return status;
    if (!grids && !(grids = empty_grids = calloc(n, CELLS)))
        return (int)nonet_noted(context, NONET_ERROR_MEMORY);

    solver *s = &context->solver;
    screen_batch(n, grids, candidates, counts);
    status = nonet_solver_count_many(s, n, grids, candidates, limit, solutions, counts);
    if (solutions && smallest)
        status = make_all_smallest(s, n, grids, candidates, solutions, counts, status);
    for (size_t i = 0; solutions && i < n; i++)
        if (counts[i] <= 0)
            memset(solutions + i * CELLS, 0, CELLS);
    free(empty_grids);
    return (int)nonet_noted(context, status);
}

int nonet_solve_many(nonet_context *context, size_t n, const uint8_t *grids,
                     const uint16_t *candidates, uint8_t *solutions, int64_t *verdicts)
{
    return count_batch(context, n, grids, candidates, NONET_MULTIPLE, true, solutions, verdicts);
}

int nonet_count_many(nonet_context *context, size_t n, const uint8_t *grids,
                     const uint16_t *candidates, int64_t limit, uint8_t *solutions, int64_t *counts)
{
    return count_batch(context, n, grids, candidates, limit, false, solutions, counts);
}

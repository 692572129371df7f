/* The public functions that solve and count. */
#include "api/context.h"
#include "classic/solve/answers.h"
#include "classic/solve/shared_count.h"
#include "classic/solve/split.h"

static int check_limit(nonet_context *context, int64_t limit)
{
    return limit >= 1 ? NONET_OK : refuse(context, "the limit must be at least 1");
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
    solver spare;

    if (status < 0)
        return status;
    return nonet_noted(why(context), nonet_answer(nonet_solver_for(context, &spare), grid,
                                                  candidates, limit, smallest, solution));
}

int nonet_solve(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                uint8_t *solution)
{
    return (int)count_one(context, grid, candidates, NONET_MULTIPLE, true, solution);
}

int64_t nonet_count(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                    int64_t limit, uint8_t *solution)
{
    if (solution || !context || !context->crew.threads.idle || context->solver.textbook)
        return count_one(context, grid, candidates, limit, false, solution);
    int status = check_search(context, grid, candidates, limit);
    if (status < 0)
        return status;
    return nonet_noted(why(context),
                       nonet_count_in_parts(&context->solver, fresh_crew(context),
                                            grid ? grid : nonet_no_clues, candidates, limit));
}

int64_t nonet_solutions(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                        int64_t limit, nonet_solution_callback *each, void *user)
{
    int status = check_search(context, grid, candidates, limit);
    solver spare;

    if (status < 0)
        return status;
    if (!each)
        return refuse(context, "no callback was given");
    return nonet_noted(why(context), nonet_solver_list(nonet_solver_for(context, &spare),
                                                       grid ? grid : nonet_no_clues, candidates,
                                                       limit, each, user));
}

static int count_batch(nonet_context *context, size_t n, const uint8_t *grids,
                       const uint16_t *candidates, int64_t limit, bool smallest, uint8_t *solutions,
                       int64_t *counts)
{
    if (!context || (n > 0 && (!counts || (!grids && !candidates))))
        return refuse(context, "a batch needs a context, puzzles, and room for the results");
    int status = check_limit(context, limit);
    if (status < 0 || n == 0)
        return status;
    return noted(context, nonet_answer_many(&context->solver, n, grids, candidates, limit, smallest,
                                            solutions, counts));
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

int nonet_split(const uint8_t *grid, int in_order, int most, uint8_t *parts)
{
    int status =
        parts && most >= DIGITS ? nonet_check_puzzle(NULL, grid, NULL) : NONET_ERROR_ARGUMENT;

    return status < 0 ? status : nonet_split_grid(grid, in_order, most, (uint8_t(*)[CELLS])parts);
}

/* The public functions that make and minimize puzzles. */
#include <string.h>

#include "api/context.h"
#include "classic/generate/generator.h"
#include "generate/maker.h"

/* The context's generator, ready for the recipe, or NULL if there is no memory for it. */
static generator *generator_for(nonet_context *context, const recipe *r)
{
    generator *g = nonet_workspace(context, ROOM_GENERATE, sizeof *g, nonet_generator_release);
    logic *l = r->graded ? logic_of(context) : NULL;

    if (!g || (r->graded && !l))
        return NULL;
    g->recipe = *r;
    g->solver = &context->solver;
    g->logic = l;
    g->attempts = &context->attempts;
    nonet_list_orbits(r->symmetry, &g->orbits);
    return g;
}

static int check_indices(nonet_context *context, uint64_t first, size_t n)
{
    if (n > 0 && n - 1 > UINT64_MAX - first)
        return refuse(context, "a puzzle's index must be below 2^64");
    return NONET_OK;
}

static int fill_patterns(nonet_context *context, const recipe *r, uint64_t seed, uint64_t first,
                         size_t n, uint8_t *puzzles, uint8_t *solutions)
{
    pattern_job job = {&context->pattern, r, &context->solver, logic_of(context),
                       &context->attempts};
    int status = noted(context, job.logic ? NONET_OK : NONET_ERROR_MEMORY);

    for (size_t i = 0; i < n && status == NONET_OK; i++)
        status = nonet_fill_pattern(&job, seed, first + i, puzzles + i * CELLS,
                                    solutions ? solutions + i * CELLS : NULL, why(context));
    return status;
}

int nonet_generate(nonet_context *context, uint64_t seed, uint64_t first, size_t n,
                   uint8_t *puzzles, uint8_t *solutions)
{
    recipe r;
    int status;

    if (!context || (n > 0 && !puzzles))
        return refuse(context, "generating needs a context, and room for the puzzles");
    if (!is_for_classic(&context->wanted))
        return refuse(context, "this call makes only classic 9x9 puzzles; for another size or "
                               "other rules, use nonet_puzzle_generate");
    if ((status = check_indices(context, first, n)) < 0 ||
        (status = nonet_recipe_of(&context->wanted.wishes, &r, why(context))) < 0 ||
        (status = nonet_check_pattern(&context->pattern, &r, why(context))) < 0 || n == 0)
        return status;

    memset(puzzles, 0, n * CELLS);
    if (solutions)
        memset(solutions, 0, n * CELLS);
    if (context->pattern.count)
        return fill_patterns(context, &r, seed, first, n, puzzles, solutions);
    generator *g = generator_for(context, &r);
    if (!g)
        return noted(context, NONET_ERROR_MEMORY);
    return noted(context, nonet_generator_make(g, seed, first, n, puzzles, solutions));
}

static int keep_solution(nonet_puzzle *puzzle, const uint8_t *solution, int status)
{
    if (status == NONET_OK && puzzle)
        nonet_add_note(puzzle, NOTE_SOLUTION, (slice){solution, solution + puzzle->cell_count});
    return status;
}

int nonet_puzzle_generate(nonet_context *context, uint64_t seed, uint64_t index,
                          nonet_puzzle *puzzle, uint8_t *solution, const char **level)
{
    uint8_t grid[CELLS], own[MOST_CELLS];
    order o;
    int status;

    if (level)
        *level = NULL;
    if (!context)
        return NONET_ERROR_ARGUMENT;
    solution = solution ? solution : own;
    if (is_for_classic(&context->wanted)) {
        status = nonet_generate(context, seed, index, puzzle != NULL, grid, solution);
        if (status == NONET_OK && puzzle)
            nonet_load_classic(puzzle, grid, NULL);
        return keep_solution(puzzle, solution, status);
    }
    if (context->pattern.count)
        return refuse(context, "a pattern is for classic 9x9 puzzles alone");
    if ((status = nonet_order_of(&context->wanted, &o, why(context))) < 0)
        return status;
    maker *m = nonet_workspace(context, ROOM_MAKER, nonet_maker_size, nonet_maker_release);
    if (!m)
        return noted(context, NONET_ERROR_MEMORY);
    if ((status = nonet_maker_take(m, &o, &context->solver.stop, why(context))) < 0 || !puzzle)
        return status;
    status =
        nonet_maker_make(m, seed, index, puzzle, solution, level, &context->attempts, why(context));
    return keep_solution(puzzle, solution, status);
}

int nonet_minimize(nonet_context *context, uint64_t seed, uint64_t first, size_t n,
                   const uint8_t *grids, uint8_t *minimal, int64_t *verdicts)
{
    if (!context || (n > 0 && (!grids || !minimal || !verdicts)))
        return refuse(context, "minimizing needs a context, puzzles, and room for the results");
    int status = check_indices(context, first, n);
    if (status < 0 || n == 0)
        return status;
    generator *g = generator_for(context, &(recipe){.symmetry = context->wanted.wishes.symmetry});
    if (!g)
        return noted(context, NONET_ERROR_MEMORY);

    memmove(minimal, grids, n * CELLS);
    status = nonet_count_many(context, n, minimal, NULL, NONET_MULTIPLE, NULL, verdicts);
    return noted(context, nonet_generator_minimize(g, seed, first, n, minimal, verdicts, status));
}

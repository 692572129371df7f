/* The public functions that make and minimize puzzles. */
#include <string.h>

#include "api/context.h"
#include "classic/generate/generator.h"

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

int nonet_generate(nonet_context *context, uint64_t seed, uint64_t first, size_t n,
                   uint8_t *puzzles, uint8_t *solutions)
{
    recipe r;
    int status;

    if (!context || (n > 0 && !puzzles))
        return refuse(context, "generating needs a context, and room for the puzzles");
    if ((status = check_indices(context, first, n)) < 0 ||
        (status = nonet_recipe_of(&context->wanted, &r, why(context))) < 0 || n == 0)
        return status;

    memset(puzzles, 0, n * CELLS);
    if (solutions)
        memset(solutions, 0, n * CELLS);
    generator *g = generator_for(context, &r);
    if (!g)
        return noted(context, NONET_ERROR_MEMORY);
    return noted(context, nonet_generator_make(g, seed, first, n, puzzles, solutions));
}

int nonet_minimize(nonet_context *context, uint64_t seed, uint64_t first, size_t n,
                   const uint8_t *grids, uint8_t *minimal, int64_t *verdicts)
{
    if (!context || (n > 0 && (!grids || !minimal || !verdicts)))
        return refuse(context, "minimizing needs a context, puzzles, and room for the results");
    int status = check_indices(context, first, n);
    if (status < 0 || n == 0)
        return status;
    generator *g = generator_for(context, &(recipe){.symmetry = context->wanted.symmetry});
    if (!g)
        return noted(context, NONET_ERROR_MEMORY);

    memmove(minimal, grids, n * CELLS);
    status = nonet_count_many(context, n, minimal, NULL, NONET_MULTIPLE, NULL, verdicts);
    return noted(context, nonet_generator_minimize(g, seed, first, n, minimal, verdicts, status));
}

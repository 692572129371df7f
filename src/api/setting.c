/* The public functions for a setter's draft. */
#include "api/context.h"
#include "coach/check.h"

static checker *checker_for(nonet_context *context, const nonet_puzzle *puzzle, int *status)
{
    if (!nonet_searcher_for(context, puzzle, status))
        return NULL;
    context->latest = (any_record){0};
    checker *c = nonet_workspace(context, ROOM_CHECK, sizeof *c, nonet_checker_release);
    *status = noted(context, c ? NONET_OK : NONET_ERROR_MEMORY);
    return c;
}

int nonet_puzzle_prospects(nonet_context *context, const nonet_puzzle *puzzle,
                           const nonet_prospects **prospects)
{
    int status;

    if (!prospects)
        return refuse(context, "the call needs a place for its result");
    *prospects = NULL;
    checker *c = checker_for(context, puzzle, &status);
    if (!c)
        return status;
    status = nonet_find_prospects(c, engines_of(context), puzzle);
    if (status == NONET_OK)
        note_record(context, puzzle)->prospects = *prospects = &c->prospects;
    return noted(context, status);
}

int nonet_puzzle_minimize(nonet_context *context, uint64_t seed, uint64_t index,
                          nonet_puzzle *puzzle)
{
    int status;
    checker *c = checker_for(context, puzzle, &status);
    int64_t verdict;

    if (!c)
        return status;
    if (nonet_is_classic(puzzle) && !nonet_has_limited_cells(puzzle)) {
        uint8_t fewer[CELLS];
        status = nonet_minimize(context, seed, index, 1, puzzle->clues, fewer, &verdict);
        if (status < 0)
            return status;
        memcpy(puzzle->clues, fewer, CELLS);
        return (int)verdict;
    }
    verdict = nonet_count_any(engines_of(context), puzzle, NONET_MULTIPLE, NULL);
    if (verdict == NONET_UNIQUE)
        status = nonet_remove_needless(&c->needs, engines_of(context), puzzle,
                                       context->wanted.wishes.symmetry, random_for(seed, index));
    return noted(context, status < 0 ? status : (int)verdict);
}

int nonet_puzzle_estimate(nonet_context *context, const nonet_puzzle *puzzle,
                          const nonet_estimate **estimate)
{
    int status;

    if (!estimate)
        return refuse(context, "the call needs a place for its result");
    *estimate = NULL;
    checker *c = checker_for(context, puzzle, &status);
    if (!c)
        return status;
    status = nonet_search_estimate(engines_of(context).general, puzzle, &c->estimate);
    if (status == NONET_OK)
        note_record(context, puzzle)->estimate = *estimate = &c->estimate;
    return noted(context, status);
}

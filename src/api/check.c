/* The public functions that describe a puzzle: clashes, symmetry and redundant clues. */
#include "api/context.h"
#include "classic/grid/symmetry.h"
#include "classic/solve/answers.h"
#include "coach/check.h"

int nonet_puzzle_check(nonet_context *context, const nonet_puzzle *puzzle, int verdict,
                       const nonet_findings **findings)
{
    int status;

    if (findings)
        *findings = NULL;
    if (!nonet_shared_searcher_for(context, puzzle, &status))
        return status;
    context->latest = (any_record){0};
    if (!findings || verdict > NONET_MULTIPLE)
        return refuse(context, "the call needs a verdict or none, and a place for its result");
    checker *c = nonet_workspace(context, ROOM_CHECK, sizeof *c, nonet_checker_release);
    status = c ? nonet_run_check(c, engines_of(context), puzzle, verdict, &context->language)
               : NONET_ERROR_MEMORY;
    if (status == NONET_OK)
        note_record(context, puzzle)->findings = *findings = &c->findings;
    return noted(context, status);
}

int nonet_check(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                int verdict, const nonet_findings **findings)
{
    nonet_puzzle puzzle = {0};
    int status = nonet_take_grid(context, grid, candidates, &puzzle);

    if (findings)
        *findings = NULL;
    return status < 0 ? status : nonet_puzzle_check(context, &puzzle, verdict, findings);
}

int nonet_find_clash(const uint8_t *grid, int *first_cell, int *second_cell, int *house)
{
    int status = nonet_check_puzzle(NULL, grid, NULL), pair[2];

    if (status < 0)
        return status;
    if (!first_cell || !second_cell || !house)
        return NONET_ERROR_ARGUMENT;
    if (!nonet_first_clash(grid, pair, house))
        return 0;
    *first_cell = pair[0];
    *second_cell = pair[1];
    return 1;
}

int nonet_symmetries(const uint8_t *grid)
{
    int status = nonet_check_puzzle(NULL, grid, NULL);

    return status < 0 ? status : nonet_symmetries_of(grid);
}

int nonet_redundant_clues(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                          uint8_t *cells)
{
    int status = nonet_require_unique(context, grid, candidates, NULL);
    solver spare;

    if (status < 0)
        return status;
    return noted(context,
                 nonet_list_redundant(nonet_solver_for(context, &spare), grid, candidates, cells));
}

/* What many public functions check of their arguments, or do with their results. */
#include "api/context.h"
#include "classic/solve/answers.h"
#include "coach/rated/phrases.h"

int nonet_check_puzzle(nonet_context *context, const uint8_t *grid, const uint16_t *candidates)
{
    if (!grid && !candidates)
        return refuse(context, "no puzzle was given");
    if (nonet_cells_in_range(grid, candidates, CELLS))
        return NONET_OK;
    for (int cell = 0; cell < CELLS; cell++) {
        if (grid && grid[cell] > DIGITS)
            return nonet_fail(why(context), NONET_ERROR_GRID, "%s holds %d; a cell is 0 to 9",
                              CELL(cell), grid[cell]);
        if (candidates && candidates[cell] > ALL_DIGITS)
            return nonet_fail(why(context), NONET_ERROR_GRID,
                              "the candidates of %s are %d; a mask is 0 to 511", CELL(cell),
                              candidates[cell]);
    }
    return NONET_ERROR_GRID;
}

int nonet_take_grid(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                    nonet_puzzle *puzzle)
{
    int status = nonet_check_puzzle(context, grid, candidates);

    if (status == NONET_OK)
        nonet_load_classic(puzzle, grid, candidates);
    else if (context)
        context->latest = (any_record){0};
    return status;
}

solver *nonet_solver_for(nonet_context *context, solver *spare)
{
    if (context)
        return &context->solver;
    *spare = (solver){.path = nonet_best_path()};
    return spare;
}

int nonet_require_unique(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                         uint8_t *solution)
{
    int status = nonet_check_puzzle(context, grid, candidates);
    solver spare;

    if (status < 0)
        return status;
    int verdict = (int)nonet_answer(nonet_solver_for(context, &spare), grid, candidates,
                                    NONET_MULTIPLE, false, solution);
    if (verdict == NONET_UNIQUE)
        return NONET_OK;
    if (verdict != NONET_UNSOLVABLE)
        return noted(context, verdict < 0 ? verdict : NONET_ERROR_MULTIPLE);
    buffer clash = {0};
    nonet_tell_clash((voice){&clash, NULL}, grid ? grid : nonet_no_clues, ": " CLASH);
    nonet_fail(why(context), NONET_ERROR_UNSOLVABLE, "%s%.*s",
               nonet_strerror(NONET_ERROR_UNSOLVABLE), (int)clash.size,
               (const char *)contents(&clash).at);
    free(clash.bytes);
    return NONET_ERROR_UNSOLVABLE;
}

int nonet_hand_over(buffer *made, char *text, size_t size)
{
    int length = made->failed ? NONET_ERROR_MEMORY : nonet_store_text(contents(made), text, size);

    free(made->bytes);
    return length;
}

/* The public functions that describe a puzzle: clashes, symmetry and redundant clues. */
#include "api/context.h"
#include "classic/grid/symmetry.h"
#include "classic/solve/answers.h"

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

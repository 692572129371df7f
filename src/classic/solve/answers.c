#include "classic/solve/answers.h"

#include <stdlib.h>
#include <string.h>

int64_t nonet_answer(solver *s, const uint8_t *grid, const uint16_t *candidates, int64_t limit,
                     bool smallest, uint8_t *solution)
{
    uint8_t found[CELLS]; /* apart from `solution`, which may be the grid */
    int status;

    grid = grid ? grid : nonet_no_clues;
    int64_t count = nonet_solver_count(s, grid, candidates, limit, solution ? found : NULL);
    if (solution && smallest && count > 1 &&
        (status = nonet_solver_make_smallest(s, grid, candidates, found)) < 0)
        count = status;
    if (solution)
        memcpy(solution, count > 0 ? found : nonet_no_clues, CELLS);
    return count;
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

int nonet_answer_many(solver *s, size_t n, const uint8_t *grids, const uint16_t *candidates,
                      int64_t limit, bool smallest, uint8_t *solutions, int64_t *counts)
{
    uint8_t *empty_grids = NULL;

    if (!grids && !(grids = empty_grids = calloc(n, CELLS)))
        return NONET_ERROR_MEMORY;
    screen_batch(n, grids, candidates, counts);
    int status = nonet_solver_count_many(s, n, grids, candidates, limit, solutions, counts);
    if (solutions && smallest)
        status = make_all_smallest(s, n, grids, candidates, solutions, counts, status);
    for (size_t i = 0; solutions && i < n; i++)
        if (counts[i] <= 0)
            memset(solutions + i * CELLS, 0, CELLS);
    free(empty_grids);
    return status;
}

int nonet_list_redundant(solver *s, const uint8_t *grid, const uint16_t *candidates, uint8_t *cells)
{
    uint16_t allowed[CELLS];
    uint8_t lesser[CELLS];
    int redundant = 0;

    grid = grid ? grid : nonet_no_clues;
    memcpy(lesser, grid, CELLS);
    /* A clue's own marks go with it: readers give a solved cell only its digit. */
    for (int cell = 0; cell < CELLS; cell++)
        allowed[cell] = candidates && !grid[cell] ? candidates[cell] : ALL_DIGITS;

    for (int cell = 0; cell < CELLS; cell++) {
        if (!grid[cell])
            continue;
        /* Any further solution has another digit here. */
        lesser[cell] = 0;
        allowed[cell] = ALL_DIGITS ^ digit_bit(grid[cell]);
        int64_t others = nonet_solver_count(s, lesser, allowed, 1, NULL);
        if (others < 0)
            return (int)others;
        if (others == 0 && cells)
            cells[redundant] = (uint8_t)cell;
        redundant += others == 0;
        lesser[cell] = grid[cell];
        allowed[cell] = ALL_DIGITS;
    }
    return redundant;
}

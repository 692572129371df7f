/* Chooses between the engines. */
#include "classic/solve/solver.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Fewer puzzles than this do not fill enough lanes to pay for them. */
    SMALLEST_BATCH = 32,
    /* A count that gets this far on the single-puzzle engine starts again on the lanes. */
    LARGE_COUNT = 500,
    PUZZLES_BETWEEN_STOP_CHECKS = 16
};

void nonet_solver_release(solver *s)
{
    free(s->allocation);
    s->allocation = NULL;
    s->allocated = 0;
}

/* The batch engine's workspace, or NULL if it has to do without. */
static void *workspace(solver *s)
{
    size_t size = s->path->workspace_size + WORKSPACE_ALIGNMENT;

    if (s->textbook || !s->may_allocate)
        return NULL;
    if (s->allocated < size) {
        nonet_solver_release(s);
        if (!(s->allocation = malloc(size)))
            return NULL;
        s->allocated = size;
    }
    return (char *)s->allocation + -(uintptr_t)s->allocation % WORKSPACE_ALIGNMENT;
}

static int64_t search(solver *s, search_request request)
{
    assert(request.limit > 0 && nonet_cells_in_range(request.grid, request.candidates, CELLS));
    request.stop = s->stop;
    request.totals = &s->totals;
    return s->textbook ? nonet_backtrack(&request, &s->backtrack) : s->path->search_one(&request);
}

static int search_lanes(solver *s, batch_request request)
{
    assert(request.size <= BATCH_MAX);
    request.stop = s->stop;
    request.totals = &s->totals;
    return s->path->search_batch(workspace(s), &request);
}

int64_t nonet_solver_count(solver *s, const uint8_t *grid, const uint16_t *candidates,
                           int64_t limit, uint8_t *solution)
{
    search_request request = {.grid = grid, .candidates = candidates, .solution = solution};

    if (limit > 4 * (int64_t)LARGE_COUNT && s->may_allocate && !s->textbook) {
        request.limit = LARGE_COUNT;
        int64_t count = search(s, request);
        if (count < LARGE_COUNT)
            return count;
        if (workspace(s)) {
            count = 0;
            search_lanes(s, (batch_request){.size = 1,
                                            .grids = grid,
                                            .candidates = candidates,
                                            .limit = limit,
                                            .counts = &count});
            if (count != SEARCH_GAVE_UP)
                return count;
        }
    }
    request.limit = limit;
    return search(s, request);
}

int64_t nonet_solver_list(solver *s, const uint8_t *grid, const uint16_t *candidates, int64_t limit,
                          nonet_solution_callback *each, void *user)
{
    return search(s, (search_request){.grid = grid,
                                      .candidates = candidates,
                                      .limit = limit,
                                      .each = each,
                                      .each_user = user});
}

/* At most BATCH_MAX puzzles. Once `status` is an error, it only marks them with it. */
static int count_slice(solver *s, const batch_request *slice, bool in_lanes, int status)
{
    int64_t unanswered = in_lanes ? SEARCH_GAVE_UP : 0;
    size_t searched = 0;

    if (in_lanes)
        status = search_lanes(s, *slice);
    for (size_t i = 0; i < slice->size; i++) {
        if (slice->counts[i] != unanswered)
            continue;
        if (status == NONET_OK && ++searched % PUZZLES_BETWEEN_STOP_CHECKS == 0 &&
            stop_requested(&s->stop))
            status = NONET_ERROR_STOPPED;
        if (status != NONET_OK) {
            slice->counts[i] = status;
            continue;
        }
        slice->counts[i] = nonet_solver_count(
            s, slice->grids + i * CELLS, slice->candidates ? slice->candidates + i * CELLS : NULL,
            slice->limit, slice->solutions ? slice->solutions + i * CELLS : NULL);
        if (slice->counts[i] < 0)
            status = (int)slice->counts[i];
    }
    return status;
}

int nonet_solver_count_many(solver *s, size_t n, const uint8_t *grids, const uint16_t *candidates,
                            int64_t limit, uint8_t *solutions, int64_t *counts)
{
    int status = NONET_OK;

    for (size_t first = 0; first < n; first += BATCH_MAX) {
        batch_request slice = {.size = n - first < BATCH_MAX ? n - first : BATCH_MAX,
                               .grids = grids + first * CELLS,
                               .candidates = candidates ? candidates + first * CELLS : NULL,
                               .limit = limit,
                               .solutions = solutions ? solutions + first * CELLS : NULL,
                               .counts = counts + first};
        bool in_lanes = status == NONET_OK && slice.size >= SMALLEST_BATCH && workspace(s);
        status = count_slice(s, &slice, in_lanes, status);
    }
    return status;
}

int nonet_solver_probe(solver *s, probe_series *series)
{
    bool in_lanes = series->open >= SMALLEST_BATCH && workspace(s);
    batch_request request = {.size = series->size,
                             .grids = series->grids,
                             .limit = 1,
                             .counts = series->counts,
                             .under_way = series->under_way,
                             .resumes = series->paused};

    if (!in_lanes || !series->paused)
        memset(series->under_way, 0, series->size);
    series->paused = in_lanes;
    return count_slice(s, &request, in_lanes, NONET_OK);
}

/* Lowers one cell after another for as long as a solution remains. This is for the grids that
 * mislead a search in reading order. */
static int lower_cell_by_cell(solver *s, const uint8_t *grid, const uint16_t *candidates,
                              uint8_t *solution)
{
    uint16_t allowed[CELLS];

    for (int cell = 0; cell < CELLS; cell++)
        allowed[cell] = candidates ? candidates[cell] : ALL_DIGITS;
    for (int cell = 0; cell < CELLS; cell++) {
        for (int64_t lowered = !grid[cell]; lowered;) {
            allowed[cell] &= (digit_set)(digit_bit(solution[cell]) - 1);
            lowered = search(s, (search_request){.grid = grid,
                                                 .candidates = allowed,
                                                 .limit = 1,
                                                 .solution = solution,
                                                 .order = ORDER_CAREFUL});
            if (lowered < 0)
                return (int)lowered;
        }
        allowed[cell] = digit_bit(solution[cell]);
    }
    return NONET_OK;
}

int nonet_solver_make_smallest(solver *s, const uint8_t *grid, const uint16_t *candidates,
                               uint8_t *solution)
{
    if (s->textbook) /* its first solution is the smallest */
        return NONET_OK;

    int64_t found = search(s, (search_request){.grid = grid,
                                               .candidates = candidates,
                                               .limit = 1,
                                               .solution = solution,
                                               .order = ORDER_READING});
    if (found == SEARCH_GAVE_UP)
        return lower_cell_by_cell(s, grid, candidates, solution);
    return found < 0 ? (int)found : NONET_OK;
}

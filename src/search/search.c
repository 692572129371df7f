/* Counting, listing and the smallest solution. */
#include "search/search.h"

#include "search/branches.h"

static void read_solution(const engine *e, uint8_t *solution)
{
    for (int cell = 0; cell < e->cell_count; cell++)
        solution[cell] = (uint8_t)mask_lowest(e->domains[cell]);
}

/* After a solution, the latest guess is reversed and the floor is set there, so each comes once and
 * none need be remembered. But the first is set aside instead: most puzzles have no other, and a
 * proof of that is shorter if it is not cut up by guesses. */
static int64_t enumerate(searcher *s, const nonet_puzzle *p, bool thorough, int64_t limit,
                         uint8_t *first, nonet_solution_callback *each, void *user)
{
    uint8_t later[MOST_CELLS];
    search run;
    int64_t found = 0;
    int result = nonet_start_search(&run, s, p, thorough);

    if (result <= 0)
        return result;
    while ((result = nonet_search_above_floor(&run)) >= 0) {
        if (result == FOUND) {
            uint8_t *solution = found++ == 0 ? first : later;
            if (each || found == 1)
                read_solution(run.e, solution);
            if (each && each(user, solution))
                return NONET_ERROR_STOPPED;
        }
        if (found == limit || run.e->level == 0)
            return found;
        if (found == 1) {
            nonet_set_aside(&run, first);
        } else if (!each && s->crew) {
            return nonet_count_branches(&run, p, limit);
        } else {
            nonet_reverse_guess(run.e);
            run.floor = run.e->level;
        }
    }
    return result;
}

/* Most puzzles take less time to solve than to derive all their sums, so that waits for need. */
int64_t nonet_search_count(searcher *s, const nonet_puzzle *p, int64_t limit, uint8_t *solution)
{
    uint8_t first[MOST_CELLS] = {0};
    int64_t found = enumerate(s, p, false, limit, first, NULL, NULL);

    if (found == OUT_OF_PATIENCE)
        found = enumerate(s, p, true, limit, first, NULL, NULL);
    if (found > 0 && s->precedents)
        add_precedent(s->precedents, first, p->cell_count);
    if (found > 0 && solution)
        memcpy(solution, first, (size_t)p->cell_count);
    return found;
}

int64_t nonet_search_list(searcher *s, const nonet_puzzle *p, int64_t limit,
                          nonet_solution_callback *each, void *user)
{
    uint8_t first[MOST_CELLS];

    return enumerate(s, p, true, limit, first, each, user);
}

/* Backtracks in reading order, so that the first solution is the smallest. If that soon fails too
 * often, it returns EXHAUSTED, back on level 0. */
static int search_in_order(search *run)
{
    enum { MOST_CONFLICTS = 50 };
    engine *e = run->e;

    for (int conflicts = 0, cell = 0; conflicts < MOST_CONFLICTS && !run->s->always_learns;) {
        if (stop_requested(&run->s->stop))
            return NONET_ERROR_STOPPED;
        if (!nonet_propagate_fully(e)) {
            cell = nonet_reverse_guess(e);
            conflicts++;
            continue;
        }
        while (cell < e->cell_count && !mask_has_several(e->domains[cell]))
            cell++;
        if (cell == e->cell_count)
            return FOUND;
        if (!nonet_guess(e, cell, e->domains[cell] & -e->domains[cell]))
            return NONET_ERROR_MEMORY;
    }
    nonet_go_back(e, 0);
    return EXHAUSTED;
}

/* Gives the cell for good the least digit that some solution gives it, and keeps that solution. */
static int settle_cell(search *run, int cell, uint8_t *solution)
{
    engine *e = run->e;

    for (;;) {
        nonet_propagate(e);
        digit_mask least = e->domains[cell] & -e->domains[cell];
        if (least == mask_of(solution[cell])) {
            nonet_take_step(e, cell, least, true);
            return NONET_OK;
        }
        if (!nonet_guess(e, cell, least))
            return NONET_ERROR_MEMORY;
        run->floor = e->level;
        int result = nonet_propagate_fully(e) ? nonet_search_above_floor(run) : EXHAUSTED;
        if (result < 0)
            return result;
        if (result == FOUND)
            read_solution(e, solution);
        nonet_go_back(e, 0);
        if (result == EXHAUSTED)
            nonet_take_step(e, cell, least, false);
    }
}

/* Lowers a solution a cell at a time. At each row, it tries to finish more quickly. */
static int make_smallest(searcher *s, const nonet_puzzle *p, uint8_t *solution)
{
    search run;
    int result = nonet_start_search(&run, s, p, true);

    for (int cell = 0; cell < p->cell_count && result >= 0; cell++) {
        note_progress(s->crew, cell, p->cell_count);
        if (cell % p->size == 0 && (result = search_in_order(&run)) == FOUND) {
            read_solution(run.e, solution);
            break;
        }
        result = result < 0 ? result : settle_cell(&run, cell, solution);
    }
    return result < 0 ? result : NONET_MULTIPLE;
}

int nonet_search_solve(searcher *s, const nonet_puzzle *p, uint8_t *solution)
{
    uint8_t found[MOST_CELLS];
    int verdict = (int)nonet_search_count(s, p, 2, found);

    if (verdict == NONET_MULTIPLE && solution)
        verdict = make_smallest(s, p, found);
    if (verdict > 0 && solution)
        memcpy(solution, found, (size_t)p->cell_count);
    return verdict;
}

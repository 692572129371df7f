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
    uint8_t first[MOST_CELLS];
    int64_t found = enumerate(s, p, false, limit, first, NULL, NULL);

    if (found == OUT_OF_PATIENCE)
        found = enumerate(s, p, true, limit, first, NULL, NULL);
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

/* Settles the cells in reading order, each at the least digit that some solution gives it. */
static int make_smallest(searcher *s, const nonet_puzzle *p, uint8_t *solution)
{
    search run;
    int result = nonet_start_search(&run, s, p, true);
    engine *e = run.e;

    for (int cell = 0; cell < p->cell_count && result >= 0;) {
        note_progress(s->crew, cell, p->cell_count);
        nonet_propagate(e);
        digit_mask domain = e->domains[cell], least = domain & -domain;
        if (least == mask_of(solution[cell])) {
            nonet_take_step(e, cell++, least, true);
            continue;
        }
        if (!nonet_guess(e, cell, least))
            return NONET_ERROR_MEMORY;
        run.floor = run.e->level;
        result = nonet_search_above_floor(&run);
        if (result == FOUND)
            read_solution(e, solution);
        nonet_go_back(e, 0);
        if (result == EXHAUSTED)
            nonet_take_step(e, cell, least, false);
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

/* Counting, listing and the smallest solution. */
#include "search/search.h"

#include "search/methods.h"

void nonet_searcher_release(searcher *s)
{
    nonet_engine_free(s->engine);
    s->engine = NULL;
}

static void read_solution(const engine *e, uint8_t *solution)
{
    for (int cell = 0; cell < e->cell_count; cell++)
        solution[cell] = (uint8_t)mask_lowest(e->domains[cell]);
}

static int64_t enumerate(searcher *s, const nonet_puzzle *p, bool thorough, int64_t limit,
                         uint8_t *first, nonet_solution_callback *each, void *user)
{
    uint8_t solution[MOST_CELLS];
    search run;
    int64_t found = 0;
    int result = nonet_start_search(&run, s, p, thorough);

    if (result <= 0)
        return result;
    do {
        result = nonet_search_above_floor(&run);
        if (result < 0)
            return result;
        if (result == EXHAUSTED)
            continue;
        if (found++ == 0 && first)
            read_solution(run.e, first);
        if (each) {
            read_solution(run.e, solution);
            if (each(user, solution))
                return NONET_ERROR_STOPPED;
        }
    } while (found < limit && nonet_flip_guess(run.e));
    return found;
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
    return enumerate(s, p, true, limit, NULL, each, user);
}

/* Settles the cells in reading order, each at the least digit that some solution gives it. */
static int make_smallest(searcher *s, const nonet_puzzle *p, uint8_t *solution)
{
    search run;
    int result = nonet_start_search(&run, s, p, true);
    engine *e = run.e;

    for (int cell = 0; cell < p->cell_count && result >= 0;) {
        nonet_propagate(e);
        digit_mask domain = e->domains[cell], least = domain & -domain;
        if (least == mask_of(solution[cell])) {
            narrow(e, cell++, least, (reason){.kind = BY_GUESS});
            continue;
        }
        nonet_guess(&run, cell, least);
        e->floor = e->level;
        result = nonet_search_above_floor(&run);
        if (result == FOUND)
            read_solution(e, solution);
        go_back(e, e->floor = 0);
        if (result == EXHAUSTED)
            narrow(e, cell, ~least, (reason){.kind = BY_GUESS});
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

/* The digits that each cell has in some solution. All the questions are put to one search, so each
 * profits from what the learner found in those before it. */
#include "search/stages.h"

static void add_solution(const engine *e, digit_mask *found)
{
    for (int cell = 0; cell < e->cell_count; cell++)
        found[cell] |= e->domains[cell];
}

/* Seeks a solution in which the cell has the digit. Without one, the cell loses it for good. */
static int try_digit(search *run, int cell, digit_mask digit, digit_mask *found)
{
    if (!nonet_guess(run->e, cell, digit))
        return NONET_ERROR_MEMORY;
    run->floor = run->e->level;
    int result = nonet_search_above_floor(run);
    if (result == FOUND)
        add_solution(run->e, found);
    nonet_go_back(run->e, 0);
    if (result == EXHAUSTED) {
        nonet_take_step(run->e, cell, digit, false);
        nonet_propagate(run->e);
    }
    return result;
}

int nonet_search_candidates(searcher *s, const nonet_puzzle *p, digit_mask *found)
{
    search run;
    int result = nonet_start_search(&run, s, p, true), verdict = NONET_UNIQUE;

    memset(found, 0, (size_t)p->cell_count * sizeof *found);
    run.stale = found;
    if (result <= 0 || (result = nonet_search_above_floor(&run)) <= 0)
        return result;
    add_solution(run.e, found);
    nonet_go_back(run.e, 0);
    for (int cell = 0; cell < p->cell_count; cell++)
        for (digit_mask open; (open = run.e->domains[cell] & ~found[cell]);) {
            note_progress(s->crew, cell, p->cell_count);
            if ((result = try_digit(&run, cell, open & -open, found)) < 0)
                return result;
            verdict = result == FOUND ? NONET_MULTIPLE : verdict;
        }
    return verdict;
}

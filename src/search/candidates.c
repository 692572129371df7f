/* The digits that each cell has in some solution. All the questions are put to one search, so each
 * profits from what the learner found in those before it. Threads do that as a team: each takes the
 * next cell, and at the end all join in the questions that are still open. */
#include "search/stages.h"
#include "search/team.h"

enum { CLAUSES_ALONE = 128 };

typedef struct {
    const nonet_puzzle *puzzle;
    _Atomic digit_mask found[MOST_CELLS], struck[MOST_CELLS];
    atomic_int cells_taken;
} survey;

/* One thread's part in it. */
typedef struct {
    survey *all;
    search run;
    digit_mask found[MOST_CELLS];
    stop_signal stop;
    int cell; /* its question */
    digit_mask digit;
} surveyor;

static void add_solution(survey *all, const engine *e)
{
    for (int cell = 0; cell < e->cell_count; cell++)
        if (e->domains[cell] & ~all->found[cell])
            all->found[cell] |= e->domains[cell];
}

/* Takes in every answer so far. A digit without a solution is lost for good. */
static void catch_up(surveyor *s)
{
    engine *e = s->run.e;

    nonet_go_back(e, 0);
    for (int cell = 0; cell < e->cell_count; cell++) {
        s->found[cell] = s->all->found[cell];
        for (digit_mask lost; (lost = e->domains[cell] & s->all->struck[cell]);)
            nonet_take_step(e, cell, lost & -lost, false);
    }
    nonet_propagate(e);
}

static bool is_answered(const surveyor *s)
{
    return (s->all->found[s->cell] | s->all->struck[s->cell]) & s->digit;
}

static int should_give_up(void *user)
{
    const surveyor *s = user;

    return stop_requested(&s->stop) || is_answered(s);
}

/* Seeks a solution in which the cell has the digit. */
static int try_digit(surveyor *s)
{
    search *run = &s->run;

    if (!nonet_guess(run->e, s->cell, s->digit))
        return NONET_ERROR_MEMORY;
    run->floor = run->e->level;
    run->s->stop = (stop_signal){should_give_up, s};
    int result = nonet_search_above_floor(run);
    run->s->stop = s->stop;
    if (result == FOUND)
        add_solution(s->all, run->e);
    if (result == EXHAUSTED)
        s->all->struck[s->cell] |= s->digit;
    catch_up(s);
    return result == NONET_ERROR_STOPPED && is_answered(s) && !stop_requested(&s->stop) ? NONET_OK
                                                                                        : result;
}

static helper_task help;

/* `hires_after` is a count of the searcher's clauses. */
static int settle_cell(surveyor *s, int cell, int64_t hires_after)
{
    int result = NONET_OK;

    s->cell = cell;
    for (digit_mask open; result >= 0 && (open = s->run.e->domains[cell] & ~s->found[cell]);) {
        if (s->run.learner_state == READY && s->run.s->clauses_learnt >= hires_after)
            nonet_hire(s->run.s, help, s->all);
        s->digit = open & -open;
        result = try_digit(s);
    }
    return result;
}

static int settle_cells(surveyor *s, int64_t hires_after)
{
    int count = s->run.e->cell_count, result = NONET_OK;

    s->stop = s->run.s->stop;
    s->run.stale = s->found;
    catch_up(s);
    for (int cell; result >= 0 && (cell = s->all->cells_taken++) < count;) {
        note_progress(s->run.s->crew, cell, count);
        result = settle_cell(s, cell, hires_after);
    }
    for (int cell = 0; result >= 0 && cell < count; cell++)
        result = settle_cell(s, cell, hires_after);
    return result;
}

/* What a helper fails to do is left open for the others. */
static void help(searcher *helper, void *work)
{
    surveyor s = {.all = work};

    if (nonet_start_search(&s.run, helper, s.all->puzzle, true) <= 0)
        return;
    nonet_learner_start_copy(helper->learner, s.run.e);
    s.run.learner_state = READY;
    settle_cells(&s, INT64_MAX);
}

int nonet_search_candidates(searcher *s, const nonet_puzzle *p, digit_mask *found)
{
    survey all = {.puzzle = p};
    surveyor first = {.all = &all};
    int64_t hires_after = s->clauses_learnt + time_alone(s->crew, CLAUSES_ALONE);
    int result = nonet_start_search(&first.run, s, p, true), verdict = NONET_UNIQUE;

    memset(found, 0, (size_t)p->cell_count * sizeof *found);
    first.run.stale = first.found;
    if (result <= 0 || (result = nonet_search_above_floor(&first.run)) <= 0)
        return result;
    add_solution(&all, first.run.e);
    result = settle_cells(&first, hires_after);
    nonet_disband(s);
    for (int cell = 0; cell < p->cell_count; cell++) {
        found[cell] = all.found[cell];
        verdict = mask_has_several(found[cell]) ? NONET_MULTIPLE : verdict;
    }
    return result < 0 ? result : verdict;
}

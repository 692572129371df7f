#include "search/stages.h"

#include "search/team.h"

enum {
    STEPS_BETWEEN_STOPS = 32,
    PLAIN_CONFLICTS = 32,     /* about what it costs to start the next stage */
    THOROUGH_CONFLICTS = 100, /* enough to tell which derived sums prune */
    FEW_CONFLICTS = 10,       /* where each is slow, or the learner has learnt much already */
    GIVES_WAY = FOUND + 1
};

void nonet_searcher_release(searcher *s)
{
    nonet_engine_free(s->engine);
    nonet_learner_free(s->learner);
    nonet_team_free(s->team);
    s->team = NULL;
    s->engine = NULL;
    s->learner = NULL;
}

int nonet_start_search(search *run, searcher *s, const nonet_puzzle *p, bool thorough)
{
    if (!s->engine)
        s->engine = calloc(1, sizeof *s->engine);
    *run = (search){.s = s, .e = s->engine};
    if (!run->e)
        return NONET_ERROR_MEMORY;
    int result = nonet_engine_build(run->e, p, thorough);
    run->is_hasty = !run->e->is_thorough && propagator_count(run->e) > 0;
    return result;
}

void nonet_set_aside(search *run, const uint8_t *solution)
{
    run->set_aside = solution;
    if (run->learner_state == READY)
        nonet_learner_forbid(run->s->learner, solution);
}

static bool is_set_aside(const search *run)
{
    bool same = run->set_aside;

    for (int cell = 0; cell < run->e->cell_count && same; cell++)
        same = run->e->domains[cell] == mask_of(run->set_aside[cell]);
    return same;
}

static void note_failure(search *run, int guessed)
{
    engine *e = run->e;

    if (guessed != NO_VARIABLE)
        e->failures[guessed] += 1;
    if (e->emptied < e->cell_count)
        e->failures[e->emptied] += 0.5f;
    run->s->conflicts++;
}

/* How many conflicts the plain engine may spend on one question. */
static int64_t allowance(const search *run)
{
    if (run->learner_state == TOO_LARGE_TO_LEARN)
        return INT64_MAX / 2;
    if (run->s->always_learns)
        return 0;
    bool is_proof = run->set_aside && run->floor == 0;
    if (run->e->facts.formulas.size || (run->learner_state == READY && (run->stale || is_proof)))
        return FEW_CONFLICTS;
    return run->learner_state == NOT_ASKED && !run->is_hasty && propagator_count(run->e) > 0
               ? THOROUGH_CONFLICTS
               : PLAIN_CONFLICTS;
}

static digit_mask choose_digit(const search *run, int cell)
{
    digit_mask digits = run->e->domains[cell];

    if (run->stale && digits & ~run->stale[cell])
        digits &= ~run->stale[cell];
    return digits & -digits;
}

/* Tries each digit of a cell in turn. A `guide` is a solution to go straight to, or NULL. */
static int search_plainly(search *run, const uint8_t *guide)
{
    engine *e = run->e;

    int64_t last_conflict = guide ? INT64_MAX : run->s->conflicts + allowance(run);

    for (int cell = NO_VARIABLE;;) {
        if (++run->steps % STEPS_BETWEEN_STOPS == 0 && stop_requested(&run->s->stop))
            return NONET_ERROR_STOPPED;
        e->emptied = NO_VARIABLE;
        bool holds = nonet_propagate(e);
        if (holds && (cell == NO_VARIABLE || !mask_has_several(e->domains[cell])))
            cell = nonet_choose_cell(e);
        if (holds && cell == NO_VARIABLE && !is_set_aside(run))
            return FOUND;
        if (!holds || cell == NO_VARIABLE) {
            note_failure(run, cell);
            if (e->level == run->floor)
                return EXHAUSTED;
            cell = nonet_reverse_guess(e);
            continue;
        }
        if (run->s->conflicts >= last_conflict)
            return GIVES_WAY;
        run->s->guesses++;
        if (!nonet_guess(e, cell, guide ? mask_of(guide[cell]) : choose_digit(run, cell)))
            return NONET_ERROR_MEMORY;
    }
}

static int prepare_learner(search *run)
{
    int result = nonet_learner_start(&run->s->learner, run->e, run->s->precedents);

    run->learner_state = result > 0 ? READY : TOO_LARGE_TO_LEARN;
    if (run->set_aside)
        nonet_set_aside(run, run->set_aside);
    return result;
}

static int search_by_learning(search *run)
{
    uint8_t solution[MOST_CELLS];

    nonet_go_back(run->e, run->floor);
    if (run->learner_state == NOT_ASKED && !nonet_propagate_fully(run->e))
        return EXHAUSTED;
    if (run->learner_state == NOT_ASKED && prepare_learner(run) < 0)
        return NONET_ERROR_MEMORY;
    if (run->learner_state == TOO_LARGE_TO_LEARN)
        return search_plainly(run, NULL);
    nonet_learner_assume(run->s->learner);
    sat_result result = nonet_ask_learner(run->s, solution);
    return result == SAT_SATISFIED   ? search_plainly(run, solution)
           : result == SAT_REFUTED   ? EXHAUSTED
           : result == SAT_UNDECIDED ? NONET_ERROR_STOPPED
                                     : NONET_ERROR_MEMORY;
}

int nonet_search_above_floor(search *run)
{
    int result = search_plainly(run, NULL);

    return result != GIVES_WAY ? result : run->is_hasty ? OUT_OF_PATIENCE : search_by_learning(run);
}

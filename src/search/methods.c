/* Two methods of search, which take turns: one learns from each conflict, and one plainly
 * backtracks. */
#include "search/methods.h"

enum {
    STEPS_BETWEEN_STOPS = 32,
    HASTY_CONFLICTS = 50, /* allowed before all sums are derived */
    RESTART_UNIT = 100,
    FIRST_CLAUSE_LIMIT = 2000,
    CLAUSE_LIMIT_STEP = 200,
    MOST_CLAUSES = 40000,
    MOST_CLAUSE_BYTES = 32 << 20,
    FIRST_TURN = 500,      /* conflicts of learning, before it is judged */
    FUTILE_PERCENT = 72,   /* about 60 on 25x25, and 78 on the hardest killers */
    PLAIN_ALLOWANCE = 400, /* plain conflicts, for each in a turn of learning */
    GIVES_WAY = FOUND + 1
};

/* 1 1 2 1 1 2 4 1 1 2 ..., from index 1: the restart intervals of Luby, Sinclair and Zuckerman. */
static int64_t luby(int64_t index)
{
    for (;;) {
        int64_t top = (int64_t)1 << (63 - __builtin_clzll((uint64_t)index));
        if (index == 2 * top - 1)
            return top;
        index -= top - 1;
    }
}

/* The open variable with the most recent conflicts for each value that it has, or NO_VARIABLE. */
static int choose_variable(const engine *e)
{
    enum { INDEX_BITS = 11 };
    int32_t best = 0;

    /* Positive floats are ordered as their bits are. With the variable in the low bits the loop is
     * a plain maximum, which compilers vectorise. */
    for (int variable = 0; variable < e->variable_count; variable++) {
        int size = mask_size(e->domains[variable]);
        float score = e->activity[variable] / (float)size;
        int32_t key;
        memcpy(&key, &score, sizeof key);
        key = ((key | ((1 << INDEX_BITS) - 1)) - variable) & -(size > 1);
        best = key > best ? key : best;
    }
    return best ? ~best & ((1 << INDEX_BITS) - 1) : NO_VARIABLE;
}

void nonet_guess(search *run, int variable, digit_mask value)
{
    engine *e = run->e;
    size_t bytes = e->position_size * sizeof(digit_mask);

    e->saved.size = (size_t)e->level * bytes;
    void *room = buffer_extend(&e->saved, bytes);
    if (!room) {
        e->out_of_memory = true;
        return;
    }
    memcpy(room, e->domains, bytes);
    e->level_starts[++e->level] = e->trail_size;
    narrow(e, variable, value, (reason){.kind = BY_GUESS});
    run->s->guesses++;
}

bool nonet_flip_guess(engine *e)
{
    if (e->level == 0)
        return false;
    event guessed = e->trail[e->level_starts[e->level]];
    go_back(e, e->level - 1);
    e->floor = e->level;
    return narrow(e, guessed.variable, guessed.removed, (reason){.kind = BY_GUESS});
}

static void restart_if_due(search *run)
{
    engine *e = run->e;
    bool crowded = e->clause_count >= run->clause_limit || e->clauses.size >= MOST_CLAUSE_BYTES;

    if (run->until_restart > 0 && !crowded)
        return;
    go_back(e, e->floor);
    run->until_restart = RESTART_UNIT * luby(++run->restarts);
    if (crowded) {
        nonet_prune_clauses(e);
        run->clause_limit += run->clause_limit < MOST_CLAUSES ? CLAUSE_LIMIT_STEP : 0;
    }
}

/* One step of any loop. Returns 0 or an error. */
static int take_step(search *run)
{
    if (run->e->out_of_memory)
        return NONET_ERROR_MEMORY;
    return ++run->steps % STEPS_BETWEEN_STOPS == 0 && stop_requested(&run->s->stop)
               ? NONET_ERROR_STOPPED
               : 0;
}

/* Makes the mean activity `mean`, and adds `least` to each. */
static void scale_activity(engine *e, float mean, float least)
{
    float total = 0;

    for (int i = 0; i < e->variable_count; i++)
        total += e->activity[i];
    for (int i = 0; i < e->variable_count; i++)
        e->activity[i] = e->activity[i] / total * mean * (float)e->variable_count + least;
}

/* A clause that spans nearly every level says little more than "not these guesses". But where all
 * explanations are short, as they are without propagators, learning has always been the faster. */
static bool is_learning_futile(const engine *e)
{
    return e->propagators.size > 0 && e->glue_total * 100 > e->level_total * FUTILE_PERCENT;
}

static void switch_method(search *run)
{
    engine *e = run->e;

    go_back(e, e->floor);
    run->is_plain = !run->is_plain;
    run->turn_conflicts = 0;
    scale_activity(e, 30, 5);
    e->bump = 1;
    e->ignores_clauses = run->is_plain;
    if (!run->is_plain)
        run->turn_length *= 2;
    run->explored = 0;
    e->shares[e->level] = 1;
}

/* Each of the next two goes on until there is a solution, or none above the floor, or it should
 * give way to the other. */

static int search_by_learning(search *run)
{
    engine *e = run->e;
    int error;

    while (!(error = take_step(run))) {
        if (!nonet_propagate(e)) {
            run->s->conflicts++;
            run->turn_conflicts++;
            run->until_restart--;
            if (!nonet_learn(e))
                return EXHAUSTED;
            if (--run->patience < 0)
                return OUT_OF_PATIENCE;
            continue;
        }
        if (run->turn_conflicts >= run->turn_length) {
            bool futile = is_learning_futile(e);
            run->turn_conflicts = e->glue_total = e->level_total = 0;
            if (futile)
                return GIVES_WAY;
        }
        restart_if_due(run);
        int variable = choose_variable(e);
        if (variable == NO_VARIABLE)
            return FOUND;
        digit_mask domain = e->domains[variable], phase = domain & e->phases[variable];
        nonet_guess(run, variable, phase ? phase : domain & -domain);
    }
    return error;
}

/* Tries each value of a variable in turn, and prefers variables whose values failed at once. It
 * gives way if, at its pace through the tree, it would take too long. */
static int search_plainly(search *run)
{
    engine *e = run->e;
    double allowance = (double)run->turn_length * PLAIN_ALLOWANCE;
    int variable = NO_VARIABLE, floor = e->floor, error;

    while (!(error = take_step(run))) {
        if (!nonet_propagate(e)) {
            run->s->conflicts++;
            if (e->level <= floor)
                return EXHAUSTED;
            if (variable != NO_VARIABLE)
                e->activity[variable] += 1;
            if (e->conflict.variable < e->cell_count)
                e->activity[e->conflict.variable] += 0.5f;
            if (run->turn_conflicts % 512 == 511)
                nonet_retire_idle(e);
            if (++run->turn_conflicts % 16384 == 0)
                scale_activity(e, 100, 1);
            run->explored += e->shares[e->level];
            variable = e->trail[e->level_starts[e->level]].variable;
            nonet_flip_guess(e);
            e->floor = floor;
            continue;
        }
        if ((double)run->turn_conflicts > allowance * (run->explored + 0.02))
            return GIVES_WAY;
        if (variable == NO_VARIABLE || !mask_has_several(e->domains[variable]))
            variable = choose_variable(e);
        if (variable == NO_VARIABLE)
            return FOUND;
        digit_mask domain = e->domains[variable];
        e->shares[e->level + 1] = e->shares[e->level] / (float)mask_size(domain);
        e->shares[e->level] -= e->shares[e->level + 1];
        nonet_guess(run, variable, domain & -domain);
    }
    return error;
}

int nonet_search_above_floor(search *run)
{
    int result;

    if (run->is_plain) {
        run->turn_conflicts = 0;
        run->explored = 0;
        run->e->shares[run->e->level] = 1;
    }
    while ((result = run->is_plain ? search_plainly(run) : search_by_learning(run)) == GIVES_WAY)
        switch_method(run);
    return run->e->out_of_memory ? NONET_ERROR_MEMORY : result;
}

int nonet_start_search(search *run, searcher *s, const nonet_puzzle *p, bool thorough)
{
    if (!s->engine)
        s->engine = calloc(1, sizeof *s->engine);
    *run = (search){.s = s,
                    .e = s->engine,
                    .patience = INT64_MAX,
                    .until_restart = RESTART_UNIT,
                    .clause_limit = FIRST_CLAUSE_LIMIT,
                    .turn_length = FIRST_TURN};
    if (!s->engine)
        return NONET_ERROR_MEMORY;
    int result = nonet_engine_build(s->engine, p, thorough);
    if (!thorough && s->engine->wake_words > 0)
        run->patience = HASTY_CONFLICTS;
    return result;
}

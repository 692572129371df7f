/* The search: guess, propagate, learn from each conflict, and start afresh now and then. */
#include "search/search.h"

#include "search/engine.h"

enum {
    STEPS_BETWEEN_STOPS = 32,
    MOST_CLAUSES = 40000,
    MOST_CLAUSE_BYTES = 32 << 20,
    EXHAUSTED = 0,
    FOUND = 1,
    OUT_OF_PATIENCE = INT32_MIN
};

typedef struct {
    searcher *s;
    engine *e;
    int64_t patience; /* conflicts left */
    int64_t restarts, until_restart;
    int clause_limit;
    unsigned steps;
} search;

void nonet_searcher_release(searcher *s)
{
    nonet_engine_free(s->engine);
    s->engine = NULL;
}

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
    int best = NO_VARIABLE;
    float best_activity = 0, best_size = 1;

    for (int variable = 0; variable < (1 ? e->variable_count : e->cell_count); variable++) {
        digit_mask domain = e->domains[variable];
        if (!mask_has_several(domain) ||
            e->activity[variable] * best_size <= best_activity * (float)(2 + 0))
            continue;
        float size = (float)(mask_size(domain) + 0);
        if (e->activity[variable] * best_size > best_activity * size) {
            best = variable;
            best_activity = e->activity[variable];
            best_size = size;
        }
    }
    return best;
}

static void guess(search *run, int variable, digit_mask value)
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

/* All is known under the latest guess, so the level below it takes its opposite and becomes the
 * floor. That lists each solution once without a clause for each. False if there is no guess. */
static bool flip_guess(engine *e)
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
    run->until_restart = 100 * luby(++run->restarts);
    if (crowded) {
        nonet_prune_clauses(e);
        run->clause_limit += run->clause_limit < MOST_CLAUSES ? 100 : 0;
    }
}

/* Goes on to the next solution. EXHAUSTED means that there is none above the floor. */
static int search_above_floor(search *run)
{
    engine *e = run->e;

    while (!e->out_of_memory) {
        if (++run->steps % STEPS_BETWEEN_STOPS == 0 && stop_requested(&run->s->stop))
            return NONET_ERROR_STOPPED;
        if (!nonet_propagate(e)) {
            run->s->conflicts++;
            run->until_restart--;
            if (!nonet_learn(e))
                return e->out_of_memory ? NONET_ERROR_MEMORY : EXHAUSTED;
            if (--run->patience < 0)
                return OUT_OF_PATIENCE;
            continue;
        }
        restart_if_due(run);
        int variable = choose_variable(e);
        if (variable == NO_VARIABLE)
            return e->out_of_memory ? NONET_ERROR_MEMORY : FOUND;
        digit_mask domain = e->domains[variable], phase = 1 ? domain & e->phases[variable] : 0;
        guess(run, variable, phase ? phase : domain & -domain);
    }
    return NONET_ERROR_MEMORY;
}

static int start(search *run, searcher *s, const nonet_puzzle *p, bool thorough)
{
    if (!s->engine)
        s->engine = calloc(1, sizeof *s->engine);
    *run = (search){
        .s = s, .e = s->engine, .patience = INT64_MAX, .until_restart = 100, .clause_limit = 2000};
    if (!s->engine)
        return NONET_ERROR_MEMORY;
    int result = nonet_engine_build(s->engine, p, thorough);
    if (!thorough && s->engine->wake_words > 0)
        run->patience = 50;
    return result;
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
    int result = start(&run, s, p, thorough);

    if (result <= 0)
        return result;
    do {
        result = search_above_floor(&run);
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
    } while (found < limit && flip_guess(run.e));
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
    int result = start(&run, s, p, true);
    engine *e = run.e;

    for (int cell = 0; cell < p->cell_count && result >= 0;) {
        nonet_propagate(e);
        digit_mask domain = e->domains[cell], least = domain & -domain;
        if (least == mask_of(solution[cell])) {
            narrow(e, cell++, least, (reason){.kind = BY_GUESS});
            continue;
        }
        guess(&run, cell, least);
        e->floor = e->level;
        result = search_above_floor(&run);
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

/* When a thread is idle, a search gives it the opposite of its earliest guess, as a puzzle with
 * fewer candidates. That is the largest part left, and nothing is searched twice. The new search
 * gives parts away in its turn, so no thread is idle for long, however uneven they are. */
#include "search/branches.h"

/* Effort is in steps of the plain engine, each under a microsecond. */
enum { EFFORT_OF_A_CLAUSE = 32, EFFORT_ALONE = 4096, EFFORT_BETWEEN_OFFERS = 256 };

typedef struct {
    const nonet_puzzle *puzzle;
    const uint8_t *set_aside;
    int64_t limit;
    stop_signal stop;
    crew *crew;
    _Atomic int64_t total;
    atomic_int failure;
} count;

typedef struct branch {
    count *whole;
    bool is_thorough, always_learns;
    digit_mask candidates[MOST_CELLS];
    int64_t unreported; /* solutions */
    int bottom;         /* the levels up to this have no other branch left */
    void *thread;
    struct branch *given, *next; /* a list of those that it has given away */
} branch;

static void count_branch(void *work);

/* A branch's stop callback. */
static int report(void *user)
{
    branch *b = user;
    count *c = b->whole;
    int64_t total = add_up_to(c->limit, &c->total, b->unreported);

    if (b->unreported > 0 && c->limit > NONET_MULTIPLE) {
        c->crew->solutions = total;
        note_progress(c->crew, total, c->limit);
    }
    b->unreported = 0;
    return total == c->limit || c->failure || stop_requested(&c->stop);
}

/* What is left on a level, without what lies under the next one's guess. */
static void describe_rest(const search *run, count *whole, int level, branch *rest)
{
    const engine *e = run->e;

    *rest = (branch){whole, !run->is_hasty, run->s->always_learns, .thread = NULL};
    memcpy(rest->candidates, domains_at(e, level), (size_t)e->cell_count * sizeof(digit_mask));
    if (level < e->level) {
        step guess = e->path[e->level_starts[level + 1]];
        rest->candidates[guess.cell] &= ~(1u << guess.digit);
    }
}

static void give_away(const search *run, branch *b)
{
    const crew *c = b->whole->crew;
    branch *rest = malloc(sizeof *rest);

    if (!rest)
        return;
    describe_rest(run, b->whole, b->bottom, rest);
    if (!(rest->thread = c->threads.start(c->user, count_branch, rest))) {
        free(rest);
        return;
    }
    rest->next = b->given;
    b->given = rest;
    b->bottom++;
}

static int64_t effort_of(const search *run)
{
    return run->steps + EFFORT_OF_A_CLAUSE * run->s->clauses_learnt;
}

/* A new search has learnt nothing, so where solutions are hard to come by, giving parts away took
 * up to twice as long as one thread. The idle threads then join each question instead. */
static bool is_worth_cutting(const crew *c, int64_t clauses, int64_t questions)
{
    enum { CLAUSES_OF_A_HARD_QUESTION = 16, ENOUGH_TO_TELL = 256 };

    return c->is_eager ||
           (questions >= ENOUGH_TO_TELL && clauses / questions < CLAUSES_OF_A_HARD_QUESTION);
}

/* Takes the `result` of the latest question, and returns that of the last. */
static int count_on(search *run, branch *b, int result)
{
    /* A difference without a sign, since the steps wrap. */
    unsigned offered = (unsigned)effort_of(run);
    int wait = EFFORT_ALONE;
    int64_t learnt_before = run->s->clauses_learnt, questions = 0;
    const crew *c = b->whole->crew;

    for (; result >= 0; result = nonet_search_above_floor(run)) {
        b->unreported += result == FOUND;
        questions++;
        if (run->e->level == b->bottom || b->unreported >= b->whole->limit - b->whole->total)
            break;
        nonet_reverse_guess(run->e);
        run->floor = run->e->level;
        if ((unsigned)effort_of(run) - offered < (unsigned)time_alone(c, wait))
            continue;
        if (b->bottom < run->floor && idle_threads(c) > 0 &&
            is_worth_cutting(c, run->s->clauses_learnt - learnt_before, questions))
            give_away(run, b);
        offered = (unsigned)effort_of(run);
        wait = EFFORT_BETWEEN_OFFERS;
    }
    return result;
}

/* A hasty search cannot start again once others count parts of it. */
static void count_rest_thoroughly(const search *run, const branch *b)
{
    nonet_go_back(run->e, run->floor);
    for (int level = run->floor; level >= b->bottom; level--) {
        branch rest;
        describe_rest(run, b->whole, level, &rest);
        rest.is_thorough = true;
        count_branch(&rest);
    }
}

static void finish(const search *run, branch *b, int result)
{
    if (result == OUT_OF_PATIENCE)
        count_rest_thoroughly(run, b);
    else if (result < 0)
        atomic_compare_exchange_strong(&b->whole->failure, &(int){0}, result);
    report(b);
}

static void wait_for_given(branch *b)
{
    const crew *c = b->whole->crew;

    for (branch *given; (given = b->given); free(given)) {
        c->threads.join(c->user, given->thread);
        b->given = given->next;
    }
}

static void count_branch(void *work)
{
    branch *b = work;
    count *c = b->whole;
    searcher s = {.stop = {report, b}, .always_learns = b->always_learns, .crew = c->crew};
    nonet_puzzle part = *c->puzzle;
    search run = {0};

    memcpy(part.candidates, b->candidates, sizeof part.candidates);
    int result =
        report(b) ? NONET_ERROR_STOPPED : nonet_start_search(&run, &s, &part, b->is_thorough);
    if (result > 0) {
        nonet_set_aside(&run, c->set_aside);
        result = count_on(&run, b, nonet_search_above_floor(&run));
    }
    finish(&run, b, result);
    nonet_searcher_release(&s);
    wait_for_given(b);
}

int64_t nonet_count_branches(search *run, const nonet_puzzle *p, int64_t limit)
{
    searcher *s = run->s;
    count c = {p, run->set_aside, limit, s->stop, s->crew, .total = 1};
    branch root = {.whole = &c};

    s->stop = (stop_signal){report, &root};
    int result = count_on(run, &root, FOUND);
    s->stop = c.stop;
    if (result == OUT_OF_PATIENCE && !root.given)
        return result;
    finish(run, &root, result);
    wait_for_given(&root);
    return c.failure && c.total < limit ? c.failure : c.total;
}

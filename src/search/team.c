/* The copies guess a little differently, and exchange clauses so often that together they meet
 * hardly more conflicts than one would alone. docs/engine.md compares this with other ways. */
#include "search/team.h"

enum {
    CONFLICTS_IN_A_ROUND = 32,
    ROUNDS_ALONE = 16,      /* with 4, puzzles of 10 ms took 8% longer */
    ROUNDS_ALONE_LATER = 1, /* once the searcher has had a hard question, and has the memory */
    MOST_MEMBERS = 16,
    MOST_DUE = 1 << 18 /* bytes */
};

typedef struct team team;

typedef struct member {
    team *team;
    buffer taught; /* its lessons that the others have not been given */
    buffer due;    /* the others' lessons; guarded by `is_locked` */
    buffer taken;

    /* A helper's. */
    searcher own;
    void *thread;
    helper_task *task;
    void *work;
} member;

/* The first member is the searcher that owns it. */
struct team {
    member members[MOST_MEMBERS];
    atomic_int size;
    atomic_bool is_locked, is_over;
};

/* What a helper has found, while the team has one question. */
typedef struct {
    atomic_int result;
    uint8_t solution[MOST_CELLS];
} answer;

/* ---- Members ---- */

void nonet_team_free(team *t)
{
    for (int i = 0; t && i < MOST_MEMBERS; i++) {
        member *m = &t->members[i];
        nonet_engine_free(m->own.engine);
        nonet_learner_free_copy(m->own.learner);
        free(m->taught.bytes);
        free(m->due.bytes);
        free(m->taken.bytes);
    }
    free(t);
}

static void seat(team *t, searcher *s)
{
    member *m = s->seat = &t->members[t->size];

    m->team = t;
    buffer_clear(&m->taught);
    buffer_clear(&m->due);
    nonet_sat_record(nonet_learner_solver(s->learner), &m->taught);
    t->size++;
}

static int is_disbanded(void *user)
{
    return ((team *)user)->is_over;
}

static void run_helper(void *work)
{
    member *m = work;

    m->task(&m->own, m->work);
}

void nonet_hire(searcher *s, helper_task *task, void *work)
{
    if (idle_threads(s->crew) <= 0 || (!s->team && !(s->team = calloc(1, sizeof *s->team))))
        return;
    team *t = s->team;
    if (!s->seat)
        seat(t, s);
    member *m = &t->members[t->size];
    if (t->size == MOST_MEMBERS ||
        !nonet_learner_copy(&m->own.learner, s->learner, (uint64_t)t->size))
        return;
    m->own.stop = (stop_signal){is_disbanded, t};
    m->own.always_learns = s->always_learns;
    m->own.crew = s->crew;
    m->task = task;
    m->work = work;
    seat(t, &m->own);
    m->thread = s->crew->threads.start(s->crew->user, run_helper, m);
}

void nonet_disband(searcher *s)
{
    team *t = s->team;

    if (!s->seat)
        return;
    t->is_over = true;
    for (const member *m = t->members + 1; m < t->members + t->size; m++)
        if (m->thread)
            s->crew->threads.join(s->crew->user, m->thread);
    nonet_sat_record(nonet_learner_solver(s->learner), NULL);
    s->seat = NULL;
    t->size = 0;
    t->is_over = false;
}

/* ---- Lessons ---- */

/* Each member reads the lessons of all, so a larger team passes on fewer. With 8, a glue of 8 took
 * 13% less time in all than one of 20. */
static int most_glue_among(int members)
{
    return 4 + 32 / members;
}

/* A member that is far behind, or short of memory, goes without. */
static void give(member *to, const buffer *lessons, int most_glue)
{
    for (size_t at = 0; at < lessons->size && to->due.size < MOST_DUE;) {
        const lesson *l = (const void *)(lessons->bytes + at);
        if (l->glue <= most_glue)
            buffer_add_item(&to->due, l, bytes_of_lesson(l->size));
        at += bytes_of_lesson(l->size);
    }
}

/* Nobody waits for the lock: the lessons keep until the next round. */
static void exchange(member *m, sat *solver)
{
    team *t = m->team;
    int size = t->size;

    if (atomic_exchange(&t->is_locked, true))
        return;
    for (member *other = t->members; other < t->members + size; other++)
        if (other != m)
            give(other, &m->taught, most_glue_among(size));
    buffer news = m->due;
    m->due = m->taken;
    t->is_locked = false;

    for (size_t at = 0; at < news.size;) {
        const lesson *l = (const void *)(news.bytes + at);
        nonet_sat_adopt(solver, l);
        at += bytes_of_lesson(l->size);
    }
    m->taken = news;
    buffer_clear(&m->taken);
    buffer_clear(&m->taught);
}

/* ---- Questions ---- */

static sat_result search_a_round(searcher *s, uint8_t *solution)
{
    int64_t left = CONFLICTS_IN_A_ROUND;

    if (s->seat)
        exchange(s->seat, nonet_learner_solver(s->learner));
    sat_result result = nonet_learner_solve(s->learner, &left, solution);
    s->clauses_learnt += CONFLICTS_IN_A_ROUND - left;
    if (s->crew)
        s->crew->dead_ends += CONFLICTS_IN_A_ROUND - left;
    return result;
}

/* A helper that runs out of memory leaves the question to the others. */
static void seek_answer(searcher *helper, void *work)
{
    answer *a = work;
    uint8_t solution[MOST_CELLS] = {0};
    sat_result result = SAT_UNDECIDED;

    nonet_learner_start_copy(helper->learner, NULL);
    while (result == SAT_UNDECIDED && !stop_requested(&helper->stop))
        result = search_a_round(helper, solution);
    if ((result == SAT_SATISFIED || result == SAT_REFUTED) &&
        atomic_compare_exchange_strong(&a->result, &(int){SAT_UNDECIDED}, (int)result))
        memcpy(a->solution, solution, sizeof solution);
}

sat_result nonet_ask_learner(searcher *s, uint8_t *solution)
{
    bool may_hire = !s->seat;
    int alone = time_alone(s->crew, s->team ? ROUNDS_ALONE_LATER : ROUNDS_ALONE);
    sat_result result = SAT_UNDECIDED;
    answer theirs = {.result = SAT_UNDECIDED};

    for (int64_t round = 0;
         result == SAT_UNDECIDED && theirs.result == SAT_UNDECIDED && !stop_requested(&s->stop);
         round++) {
        if (may_hire && round >= alone)
            nonet_hire(s, seek_answer, &theirs);
        result = search_a_round(s, solution);
    }
    if (may_hire)
        nonet_disband(s);
    if (result == SAT_UNDECIDED && (result = (sat_result)theirs.result) == SAT_SATISFIED)
        memcpy(solution, theirs.solution, MOST_CELLS);
    return result;
}

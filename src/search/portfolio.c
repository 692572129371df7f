/* Each copy guesses a little differently, and they exchange clauses so often that together they
 * meet hardly more conflicts than one would alone. The first to have the answer ends the others.
 * docs/engine.md compares this with cutting the question into parts. */
#include "search/portfolio.h"

enum {
    CONFLICTS_IN_A_ROUND = 32,
    ROUNDS_ALONE = 4, /* several times what it costs to start a copy */
    MOST_MEMBERS = 16,
    MOST_GLUE = 20,
    POOL_SIZE = 1 << 17 /* in bytes */
};

typedef struct portfolio portfolio;

typedef struct {
    portfolio *team;
    learner *learner;
    void *thread;
    buffer taught; /* its lessons that the others have not been given */
    buffer due;    /* the others' lessons; guarded by `is_locked` */
    buffer taken;
    sat_result result;
    uint8_t solution[MOST_CELLS];
} member;

/* The first member is the searcher's own learner. */
struct portfolio {
    member members[MOST_MEMBERS];
    atomic_int size;
    atomic_bool is_locked, is_over;
    crew *crew;
};

void nonet_portfolio_free(portfolio *p)
{
    for (int i = 0; p && i < MOST_MEMBERS; i++) {
        member *m = &p->members[i];
        if (i > 0)
            nonet_learner_free_copy(m->learner);
        free(m->taught.bytes);
        free(m->due.bytes);
        free(m->taken.bytes);
    }
    free(p);
}

/* A member that is far behind, or short of memory, goes without. */
static void give(member *to, const buffer *lessons, int most_glue)
{
    for (size_t at = 0; at < lessons->size && to->due.size < POOL_SIZE;) {
        const lesson *l = (const void *)(lessons->bytes + at);
        if (l->glue <= most_glue)
            buffer_add_item(&to->due, l, bytes_of_lesson(l->size));
        at += bytes_of_lesson(l->size);
    }
}

/* Nobody waits for the lock: the lessons keep until the next round. */
static void exchange(member *m)
{
    portfolio *p = m->team;
    int size = p->size;

    if (atomic_exchange(&p->is_locked, true))
        return;
    for (member *other = p->members; other < p->members + size; other++)
        if (other != m)
            give(other, &m->taught, MOST_GLUE);
    buffer news = m->due;
    m->due = m->taken;
    p->is_locked = false;

    for (size_t at = 0; at < news.size;) {
        const lesson *l = (const void *)(news.bytes + at);
        nonet_sat_adopt(nonet_learner_solver(m->learner), l);
        at += bytes_of_lesson(l->size);
    }
    m->taken = news;
    buffer_clear(&m->taken);
    buffer_clear(&m->taught);
}

/* Adds to `*met` the conflicts that it meets. */
static sat_result play_round(learner *l, crew *c, uint8_t *solution, int64_t *met)
{
    int64_t left = CONFLICTS_IN_A_ROUND;
    sat_result result = nonet_learner_solve(l, &left, solution);

    *met += CONFLICTS_IN_A_ROUND - left;
    if (c)
        c->dead_ends += CONFLICTS_IN_A_ROUND - left;
    return result;
}

static void help(void *work)
{
    member *m = work;
    int64_t met = 0;

    nonet_learner_start_copy(m->learner);
    while (m->result == SAT_UNDECIDED && !m->team->is_over) {
        exchange(m);
        m->result = play_round(m->learner, m->team->crew, m->solution, &met);
    }
    if (m->result == SAT_OUT_OF_MEMORY) /* the others may do without it */
        m->result = SAT_UNDECIDED;
    else
        m->team->is_over = true;
}

static member *enlist(portfolio *p)
{
    member *m = &p->members[p->size];

    m->team = p;
    m->thread = NULL;
    m->result = SAT_UNDECIDED;
    buffer_clear(&m->taught);
    buffer_clear(&m->due);
    nonet_sat_record(nonet_learner_solver(m->learner), &m->taught);
    p->size++;
    return m;
}

static bool has_team(const searcher *s)
{
    return s->portfolio && s->portfolio->size > 0;
}

static void hire(searcher *s)
{
    if (!s->portfolio && !(s->portfolio = calloc(1, sizeof *s->portfolio)))
        return;
    portfolio *p = s->portfolio;
    if (!has_team(s)) {
        p->crew = s->crew;
        p->members[0].learner = s->learner;
        enlist(p);
    }
    if (p->size < MOST_MEMBERS &&
        nonet_learner_copy(&p->members[p->size].learner, s->learner, (uint64_t)p->size)) {
        member *m = enlist(p);
        m->thread = p->crew->threads.start(p->crew->user, help, m);
    }
}

/* Takes a helper's answer if the searcher has none. */
static sat_result disband(portfolio *p, sat_result result, uint8_t *solution)
{
    p->is_over = true;
    for (const member *m = p->members + 1; m < p->members + p->size; m++) {
        if (m->thread)
            p->crew->threads.join(p->crew->user, m->thread);
        if (result == SAT_UNDECIDED && (result = m->result) == SAT_SATISFIED)
            memcpy(solution, m->solution, MOST_CELLS);
    }
    nonet_sat_record(nonet_learner_solver(p->members[0].learner), NULL);
    p->size = 0;
    p->is_over = false;
    return result;
}

sat_result nonet_ask_learner(searcher *s, uint8_t *solution)
{
    sat_result result = SAT_UNDECIDED;

    for (int64_t round = 0; result == SAT_UNDECIDED && !stop_requested(&s->stop); round++) {
        if (has_team(s) && s->portfolio->is_over)
            break;
        if (round >= ROUNDS_ALONE && idle_threads(s->crew) > 0)
            hire(s);
        if (has_team(s))
            exchange(s->portfolio->members);
        result = play_round(s->learner, s->crew, solution, &s->clauses_learnt);
    }
    return has_team(s) ? disband(s->portfolio, result, solution) : result;
}

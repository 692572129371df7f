/* Learnt clauses. Each is watched at two literals, and is read only when one of them fails. */
#include "search/engine.h"

enum { WORST_RANK = 255 };

static size_t clause_bytes(int size)
{
    return sizeof(clause) + (size_t)size * sizeof(literal);
}

static inline bool is_possible(const engine *e, literal l)
{
    return (e->domains[l.variable] & l.values) != 0;
}

static inline bool is_certain(const engine *e, literal l)
{
    return !(e->domains[l.variable] & ~l.values);
}

static inline void add_watch(engine *e, literal watched, int where, literal blocker)
{
    watch *w = buffer_extend(&e->watches[watched.variable], sizeof *w);

    if (w)
        *w = (watch){watched.values, where, blocker};
    else
        e->out_of_memory = true;
}

static void watch_clause(engine *e, int where)
{
    const literal *literals = clause_at(e, where)->literals;

    add_watch(e, literals[0], where, literals[1]);
    add_watch(e, literals[1], where, literals[0]);
    e->clause_count++;
}

bool nonet_visit_watches(engine *e, int variable)
{
    buffer *list = &e->watches[variable];
    digit_mask domain = e->domains[variable];
    watch *watches = ITEMS(list, watch);

    for (size_t at = COUNT(list, watch); at-- > 0;) {
        watch *w = &watches[at];
        if ((w->values & domain) | !(e->domains[w->blocker.variable] & ~w->blocker.values))
            continue;
        clause *c = clause_at(e, w->clause);
        literal other = c->literals[c->literals[0].variable == variable];
        w->blocker = other;
        if (is_certain(e, other))
            continue;
        int next = 2;
        while (next < c->size && !is_possible(e, c->literals[next]))
            next++;
        if (next == c->size) {
            if (!narrow(e, other.variable, other.values,
                        (reason){.kind = BY_CLAUSE, .index = w->clause}))
                return false;
        } else if (is_certain(e, c->literals[next])) {
            w->blocker = c->literals[next];
        } else {
            c->literals[0] = other;
            c->literals[1] = c->literals[next];
            c->literals[next] = (literal){variable, w->values};
            add_watch(e, c->literals[1], w->clause, other);
            list->size -= sizeof *w;
            *w = watches[COUNT(list, watch)];
        }
    }
    return true;
}

int nonet_keep_clause(engine *e, const literal *literals, int size, int glue)
{
    int where = (int)e->clauses.size;
    clause *c = buffer_extend(&e->clauses, clause_bytes(size));

    if (!c) {
        e->out_of_memory = true;
        return 0;
    }
    *c = (clause){size, (uint16_t)glue, 0};
    memcpy(c->literals, literals, (size_t)size * sizeof *literals);
    if (size > 1)
        watch_clause(e, where);
    return where;
}

/* Lower is better. Clauses that can never apply again have the worst. */
static int rank_of(const engine *e, const clause *c)
{
    const digit_mask *start = domains_at(e, 0);
    int rank = c->glue + 3 * c->idle;

    for (int i = 0; i < c->size; i++)
        if (!(start[c->literals[i].variable] & ~c->literals[i].values))
            return WORST_RANK;
    return c->size == 1                   ? WORST_RANK
           : c->glue <= 2 && c->size <= 8 ? 0
           : rank < WORST_RANK            ? rank
                                          : WORST_RANK - 1;
}

void nonet_forget_clauses(engine *e)
{
    /* Freed, or each list would keep the most room that it ever needed. */
    for (int i = 0; i < e->variable_count && e->clauses.size; i++) {
        free(e->watches[i].bytes);
        e->watches[i] = (buffer){0};
    }
    buffer_clear(&e->clauses);
    e->clause_count = 0;
}

void nonet_prune_clauses(engine *e)
{
    size_t bytes_of_rank[WORST_RANK + 1] = {0}, end = e->clauses.size, surplus = end / 2;
    int cut = WORST_RANK;

    for (size_t at = 0; at < end;) {
        const clause *c = clause_at(e, (int)at);
        bytes_of_rank[rank_of(e, c)] += clause_bytes(c->size);
        at += clause_bytes(c->size);
    }
    for (; cut > 0 && bytes_of_rank[cut] < surplus; cut--)
        surplus -= bytes_of_rank[cut];
    nonet_forget_clauses(e);
    for (size_t at = 0, bytes; at < end; at += bytes) {
        clause *c = clause_at(e, (int)at);
        int rank = rank_of(e, c), where = (int)e->clauses.size;
        bytes = clause_bytes(c->size);
        if (rank > cut || rank == WORST_RANK)
            continue;
        if (rank == cut && surplus > 0) { /* the oldest go */
            surplus -= bytes < surplus ? bytes : surplus;
            continue;
        }
        if (c->idle < WORST_RANK)
            c->idle++;
        memmove(clause_at(e, where), c, bytes);
        e->clauses.size += bytes;
        watch_clause(e, where);
    }
}

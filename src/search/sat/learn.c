/* Learning from a conflict. Its literals of the latest level are replaced by their reasons, the
 * latest first, until one is left. Then the clause is shortened. */
#include "search/sat/state.h"

typedef struct {
    int size, marked_count;
} analysis;

/* The false literals of the pair or clause that set a variable; a clause has its true one too.
 * Returns how many. */
static inline int stored_reasons(const sat *s, int variable, const literal **reasons)
{
    const assignment *a = &s->assignments[variable];

    *reasons = a->cause == BY_PAIR ? &a->reason : literals_of(s, &s->clauses[a->reason]);
    return a->cause == BY_PAIR ? 1 : s->clauses[a->reason].size;
}

/* The same for any cause but a guess. It counts as a use of the clause. */
static inline int use_reasons(sat *s, literal l, const literal **reasons)
{
    assignment a = s->assignments[l >> 1];

    if (a.cause == BY_THEORY) {
        *reasons = s->reasons;
        return s->theory.explain(s->theory.user, a.reason, l, s->reasons);
    }
    if (a.cause == BY_CLAUSE && s->clauses[a.reason].uses < UINT8_MAX)
        s->clauses[a.reason].uses++;
    return stored_reasons(s, l >> 1, reasons);
}

static analysis resolve(sat *s)
{
    uint64_t pending[MOST_BOOLEANS / 64 + 1]; /* by time; all of the latest level */
    int start = s->level_starts[s->level], word = (s->trail_size - 1) >> 6;
    int count = s->conflict_size, open = 0, size = 1, marked = 0;
    const literal *literals = s->conflict;

    memset(pending, 0, (size_t)(word + 1) * sizeof *pending);
    for (int first = s->level_starts[1];; open--) {
        for (int i = 0; i < count; i++) {
            int variable = literals[i] >> 1, time = s->assignments[variable].time;
            int is_new = !s->marks[variable] & (time >= first),
                is_recent = is_new & (time >= start);
            s->marks[variable] |= (uint8_t)is_new;
            s->marked[marked] = (uint16_t)variable;
            s->learnt[size] = literals[i];
            pending[time >> 6] |= (uint64_t)is_recent << (time & 63);
            marked += is_new;
            size += is_new - is_recent;
            open += is_recent;
        }
        while (!pending[word])
            word--;
        int bit = 63 - __builtin_clzll(pending[word]);
        literal latest = s->trail[64 * word + bit];
        pending[word] ^= (uint64_t)1 << bit;
        if (open == 1) {
            s->learnt[0] = negation(latest);
            return (analysis){size, marked};
        }
        count = use_reasons(s, latest, &literals);
    }
}

/* Whether the conflict has met all the variable's reasons. To follow those further back would
 * shorten the clause more, but saves no conflicts here. */
static bool is_implied(const sat *s, int variable)
{
    const literal *reasons;

    if (s->assignments[variable].cause >= BY_THEORY)
        return false;
    for (int i = stored_reasons(s, variable, &reasons); i-- > 0;)
        if (!(s->marks[reasons[i] >> 1] | !level_of(s, reasons[i])))
            return false;
    return true;
}

static void drop_implied(sat *s, analysis *a)
{
    int kept = 1;

    for (int i = 1; i < a->size; i++) {
        s->learnt[kept] = s->learnt[i];
        kept += !is_implied(s, s->learnt[i] >> 1);
    }
    a->size = kept;
    for (int i = 0; i < a->marked_count; i++)
        s->marks[s->marked[i]] = false;
}

/* Literals that one other has set, by pairs, give way to it. That weakens the clause a little, but
 * a digit's many eliminations become one literal, which seldom fails. */
static void merge_siblings(sat *s, analysis *a)
{
    enum { ONE_CHILD = 1, CHILDREN = 2, KEPT = 4 };
    literal *parents = s->reasons;
    int size = a->size;

    for (int i = 1; i < size; i++) {
        assignment its = s->assignments[s->learnt[i] >> 1];
        literal parent = parents[i] = its.cause == BY_PAIR ? its.reason : s->learnt[i];
        s->marks[parent] = s->marks[parent] ? CHILDREN : ONE_CHILD;
    }
    a->size = 1;
    for (int i = 1; i < size; i++) {
        literal l = s->marks[parents[i]] & CHILDREN ? parents[i] : s->learnt[i];
        s->learnt[a->size] = l;
        a->size += !(s->marks[l] & KEPT);
        s->marks[l] |= KEPT;
    }
    for (int i = 1; i < size; i++)
        s->marks[parents[i]] = 0;
    for (int i = 1; i < a->size; i++)
        s->marks[s->learnt[i]] = 0;
}

/* What set the clause's literals had a part in the conflict too. */
static void credit_reasons(sat *s, const analysis *a)
{
    for (int i = 0; i < a->size; i++) {
        int variable = s->learnt[i] >> 1;
        const literal *reasons;
        if (s->assignments[variable].cause >= BY_THEORY)
            continue;
        for (int j = stored_reasons(s, variable, &reasons); j-- > 0;)
            s->parts[reasons[j] >> 1] += reasons[j] >> 1 != variable;
    }
}

/* The place of the literal that was set last. */
static int find_latest(const sat *s, const literal *literals, int count)
{
    uint32_t latest = 0;

    for (int i = 0; i < count; i++) {
        uint32_t key = (uint32_t)s->assignments[literals[i] >> 1].time << 16 | (uint32_t)i;
        latest = key > latest ? key : latest;
    }
    return (uint16_t)latest;
}

static int count_levels(sat *s, const literal *literals, int count)
{
    int levels = 0;

    for (int i = 0; i < count; i++) {
        levels += !s->marks[level_of(s, literals[i])];
        s->marks[level_of(s, literals[i])] = true;
    }
    memset(s->marks, 0, (size_t)s->level + 1);
    return levels;
}

static void record_lesson(const sat *s, int size, int glue)
{
    lesson *l = s->lessons ? buffer_extend(s->lessons, bytes_of_lesson(size)) : NULL;

    if (!l)
        return;
    *l = (lesson){(uint16_t)size, (uint16_t)glue};
    memcpy(l->literals, s->learnt, (size_t)size * sizeof(literal));
}

/* The literal that fails last is the one to watch, beside the one that is set. */
static void apply_clause(sat *s, literal *literals, int size, int glue)
{
    int second = 1 + find_latest(s, literals + 1, size - 1);
    literal latest = literals[second];

    literals[second] = literals[1];
    literals[1] = latest;
    nonet_sat_go_back(s, level_of(s, latest));
    assign(s, literals[0], BY_CLAUSE, nonet_sat_keep(s, literals, size, glue));
}

void nonet_sat_learn(sat *s)
{
    int latest = find_latest(s, s->conflict, s->conflict_size);

    /* A theory may find a conflict late. */
    nonet_sat_go_back(s, s->conflict_size ? level_of(s, s->conflict[latest]) : 0);
    if (s->level == 0) {
        s->is_refuted = true;
        return;
    }
    analysis a = resolve(s);
    nonet_sat_note_conflict(s, s->marked, a.marked_count);
    drop_implied(s, &a);
    merge_siblings(s, &a);
    credit_reasons(s, &a);
    int glue = count_levels(s, s->learnt, a.size);
    record_lesson(s, a.size, glue);
    if (a.size > 1) {
        apply_clause(s, s->learnt, a.size, glue);
    } else {
        nonet_sat_go_back(s, 0);
        assign(s, s->learnt[0], BY_GUESS, 0);
    }
}

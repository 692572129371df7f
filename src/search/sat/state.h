/* The solver's insides. A clause is followed up in one of three ways.
 *
 * A given PAIR is an item in the list of what its other literal implies.
 *
 * A longer given clause is short, and soon down to its last literal, so watching it would cost a
 * mispredicted branch or two at each step. It has a TALLY instead, which is updated without a
 * branch whenever one of its literals fails:
 *
 *     | how many of its literals are not false : 10 | 1 plus their sum, each less 1 : 22 |
 *
 * When one is left, the tally names it, and with none it names NEVER, so the clause is not read.
 * Each guess saves all the tallies, so going back is one copy.
 *
 * A learnt clause is long, and seldom down to its last literal, so its first two are WATCHED. */
#ifndef NONET_SAT_STATE_H
#define NONET_SAT_STATE_H

#include "search/sat/sat.h"

/* These limits bound the memory. */
enum {
    MOST_GIVEN_PAIRS = 2 << 20,
    MOST_GIVEN_CLAUSES = 50000, /* other than pairs */
    MOST_GIVEN_LITERALS = 1 << 20,
    MOST_LITERALS = 2 * MOST_BOOLEANS,
    MOST_LEVELS = 2 * MOST_BOOLEANS, /* an assumption that is true already has one too */
    MOST_CLAUSES = UINT16_MAX,
    MOST_STORED_LITERALS = 2 * MOST_GIVEN_LITERALS,
    MOST_SAVED_BYTES = 16 << 20,
    TALLY_UNIT = 1 << 22,
    LONGEST_TALLIED = TALLY_UNIT >> 16,
    CHUNK = 8,    /* items of a list that are copied at once, whatever its length */
    BATCH = 2048, /* items that are gathered before they are used */
    MOST_GATHERED = BATCH + MOST_CLAUSES + 4 * CHUNK
};

typedef enum {
    BY_PAIR,   /* the reason is the other literal of a given clause of two */
    BY_CLAUSE, /* it is the clause's index */
    BY_THEORY, /* it is the theory's own */
    BY_GUESS
} cause;

typedef struct {
    uint16_t reason, time; /* its place on the trail */
    uint16_t cause, level;
} assignment;

typedef struct {
    uint32_t first; /* in `literals` */
    uint16_t size;
    uint8_t glue; /* how many levels it spanned; 0 if it was given */
    uint8_t uses; /* in recent conflicts */
} clause;

/* A literal to set, with its reason; or a tallied clause, with the literal that it loses. */
typedef struct {
    uint16_t target, source;
} effect;

/* A literal's effects when it becomes true: first on tallies, and then by pairs. */
typedef struct {
    uint32_t first;
    uint16_t weakened, implied;
} effect_list;

/* While its blocker, another of its literals, is true, the clause need not be read. */
typedef struct {
    uint16_t clause;
    literal blocker;
} watch;

typedef struct {
    uint32_t first; /* in `watches` */
    uint16_t count, room;
} watch_list;

/* A stretch of the trail that was set between two conflicts, and how things stood then. */
typedef struct {
    int start;
    float scale;
    int64_t conflicts;
} cohort;

struct sat {
    int variable_count, clause_count;
    int tally_count; /* the first clauses, which were given before the start */
    size_t pair_count;
    bool is_full, has_started, is_refuted, out_of_memory;
    theory theory;
    const literal *assumed;
    int assumed_count;
    buffer *lessons;

    int level, trail_size;
    int gathered, watched, theorised; /* how much of the trail each has followed up */
    int saved_levels;
    const literal *conflict;
    int conflict_size;

    int64_t conflicts, next_restart, restarts;
    int clause_limit, prunings;
    int aged; /* how much of the trail has been through a conflict, and is in cohorts */
    int cohort_count;
    float scale; /* the score of a rate of 1 */

    /* All above is zeroed for a new problem. */
    buffer exclusions; /* each is a count, and literals of which one at most is
                          true */
    buffer literals;
    buffer effects, watches; /* a chunk can be read at any item */
    buffer saved;            /* the tallies before each of the first guesses */
    effect_list effects_of[MOST_LITERALS];
    watch_list watches_of[MOST_LITERALS]; /* the clauses that watch its negation */
    clause clauses[MOST_CLAUSES];
    uint32_t tallies[MOST_GIVEN_CLAUSES + 1]; /* the last is for padding */

    bool is_true[MOST_LITERALS];
    assignment assignments[MOST_BOOLEANS];
    literal trail[MOST_BOOLEANS + 1];
    uint16_t level_starts[MOST_LEVELS];

    float weights[MOST_BOOLEANS], scores[MOST_BOOLEANS];
    int16_t ranks[MOST_BOOLEANS]; /* the scores, roughly */
    int32_t parts[MOST_BOOLEANS]; /* the conflicts that each has had a part in since it was set */
    cohort cohorts[MOST_BOOLEANS];

    /* Room to work in. The marks are all zeros between uses. */
    buffer queues; /* of effects: on tallies, by pairs, and the literals that those force */
    watch visits[MOST_GATHERED];
    uint32_t sources[MOST_GATHERED];
    uint8_t marks[MOST_LITERALS];
    uint16_t marked[MOST_BOOLEANS + 1];
    literal learnt[MOST_BOOLEANS + 1], reasons[MOST_LITERALS];
};

/* ---- clauses.c ---- */

/* Stores a clause, and returns its index. After the start, its first two literals are watched. */
int nonet_sat_keep(sat *s, const literal *literals, int size, int glue);

/* Forgets the less useful learnt clauses, or none at the start, and watches the rest. The
 * solver must be at level 0. */
void nonet_sat_prune(sat *s);

/* ---- watches.c ---- */

void nonet_sat_watch(sat *s, int index);

/* Lists the watches anew, for all clauses without a tally. */
void nonet_sat_watch_all(sat *s);

/* Follows some of the trail up. False means a conflict. */
bool nonet_sat_follow_watches(sat *s);

/* ---- trail.c ---- */

/* Starts a level, whose first literal this is unless it is true already. */
void nonet_sat_guess(sat *s, literal l);
void nonet_sat_go_back(sat *s, int level);

/* Follows the trail up. False means a conflict. */
bool nonet_sat_propagate(sat *s);

/* ---- learn.c ---- */

/* Learns a clause from the conflict, goes back to where it first applies, and applies it. */
void nonet_sat_learn(sat *s);

/* ---- rates.c ---- */

/* Only before the start. */
void nonet_sat_set_rate(sat *s, int variable, float rate);
void nonet_sat_note_conflict(sat *s, const uint16_t *variables, int count);

/* Updates the rates of the trail's variables from `time` on, which are about to be unset. */
void nonet_sat_rate(sat *s, int time);

/* The literal to guess, or ALWAYS if all are set. */
literal nonet_sat_choose(const sat *s);

static inline uint32_t tally_of(literal l)
{
    return TALLY_UNIT - 1u + l;
}

static inline bool is_false(const sat *s, literal l)
{
    return s->is_true[negation(l)];
}

static inline bool is_set(const sat *s, literal l)
{
    return s->is_true[l] | is_false(s, l);
}

static inline int level_of(const sat *s, literal l)
{
    return s->assignments[l >> 1].level;
}

static inline literal *literals_of(const sat *s, const clause *c)
{
    return ITEMS(&s->literals, literal) + c->first;
}

static inline bool is_crowded(const sat *s)
{
    return s->clause_count >= s->clause_limit ||
           COUNT(&s->literals, literal) >= MOST_STORED_LITERALS;
}

static inline void assign(sat *s, literal l, cause how, int reason)
{
    s->is_true[l] = true;
    s->assignments[l >> 1] =
        (assignment){(uint16_t)reason, (uint16_t)s->trail_size, (uint16_t)how, (uint16_t)s->level};
    s->trail[s->trail_size++] = l;
}

#endif

/* The solver's insides.
 *
 * Most solvers watch two literals of each clause. Here that costs a mispredicted branch or two for
 * each clause visited, and visits are most of the time. So each clause has a TALLY instead, which
 * is updated without a branch whenever one of its literals fails:
 *
 *     | the sum of its literals that are not false : 16 | how many those are : 16 |
 *
 * When one is left, the tally names it, and the clause is never read. Each guess saves all the
 * tallies, so going back is one copy. */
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
    CHUNK = 32,  /* items of a list that are copied at once, whatever its length */
    BATCH = 2048 /* items that are gathered before they are used */
};

typedef enum {
    BY_PAIR,   /* the reason is the other literal of a given clause of two */
    BY_CLAUSE, /* it is the clause's index */
    BY_THEORY, /* it is the theory's own */
    BY_GUESS
} cause;

typedef struct {
    uint16_t reason, cause;
    uint16_t level, time; /* its place on the trail */
} assignment;

typedef struct {
    uint32_t first; /* in `literals` */
    uint16_t size;
    uint8_t glue; /* how many levels it spanned; 0 if it was given */
    uint8_t uses; /* in recent conflicts */
} clause;

/* A list of 16-bit items for each literal. A chunk can be read at any of them. */
typedef struct {
    buffer items;
    struct {
        uint32_t first;
        uint16_t count, room;
    } of[MOST_LITERALS];
} literal_lists;

struct sat {
    int variable_count, clause_count, given_count;
    bool is_full, has_started, is_refuted, out_of_memory;
    theory theory;
    const literal *assumed;
    int assumed_count;
    buffer *lessons;

    int level, trail_size;
    int paired, tallied, theorised; /* how much of the trail each of those has followed up */
    int saved_levels, saved_stride;
    const literal *conflict;
    int conflict_size;

    int64_t conflicts, next_restart, restarts;
    int clause_limit, prunings;
    int aged; /* how much of the trail has been through a conflict */

    /* All above is zeroed for a new problem. */
    buffer pairs, literals;
    buffer saved;           /* the tallies before each of the first guesses */
    literal_lists implied;  /* the literals that each implies by pairs */
    literal_lists weakened; /* the clauses that have its negation */
    clause clauses[MOST_CLAUSES];
    uint32_t tallies[MOST_CLAUSES];

    int8_t values[MOST_LITERALS];
    assignment assignments[MOST_BOOLEANS];
    literal trail[MOST_BOOLEANS + 1];
    uint16_t level_starts[MOST_LEVELS];

    float weights[MOST_BOOLEANS], rates[MOST_BOOLEANS];
    uint32_t births[MOST_BOOLEANS]; /* by time: the first conflict that each has been through */
    uint32_t parts[MOST_BOOLEANS];  /* by variable: the conflicts that it has had a part in since */

    /* Room to work in. The marks are all zeros between uses. */
    uint16_t gathered[BATCH + MOST_CLAUSES + CHUNK], sources[BATCH + MOST_CLAUSES + CHUNK];
    uint32_t forced[BATCH + MOST_CLAUSES + 1];
    uint8_t marks[MOST_LITERALS];
    uint16_t marked[MOST_BOOLEANS + 1], level_firsts[MOST_LEVELS];
    literal learnt[MOST_BOOLEANS + 1], reasons[MOST_LITERALS];
};

/* ---- clauses.c ---- */

/* Stores a clause that has just been learnt, or on level 0 one whose literals are all unset.
 * Returns its index. */
int nonet_sat_keep(sat *s, const literal *literals, int size, int glue);

/* Forgets the less useful learnt clauses. The solver must be at level 0. */
void nonet_sat_prune(sat *s);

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

void nonet_sat_note_conflict(sat *s, const uint16_t *variables, int count);

/* Updates the rates of the trail's variables from `time` on, which are about to be unset. */
void nonet_sat_rate(sat *s, int time);

/* The literal to guess, or ALWAYS if all are set. */
literal nonet_sat_choose(const sat *s);

static inline uint32_t tally_of(literal l)
{
    return (uint32_t)l << 16 | 1;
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
    s->values[l] = 1;
    s->values[negation(l)] = -1;
    s->assignments[l >> 1] =
        (assignment){(uint16_t)reason, (uint16_t)how, (uint16_t)s->level, (uint16_t)s->trail_size};
    s->trail[s->trail_size++] = l;
}

#endif

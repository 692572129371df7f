/* A SAT solver that learns from conflicts. It knows nothing of Sudoku, but is sized and tuned for
 * it: a few thousand variables, of which a conflict sets hundreds. */
#ifndef NONET_SAT_H
#define NONET_SAT_H

#include "base/buffer.h"

/* Twice a variable's number, plus 1 for its negation. Variable 0 is a constant. */
typedef uint16_t literal;

enum { ALWAYS = 0, NEVER = 1 };

enum { MOST_BOOLEANS = 32000 };

typedef enum { SAT_REFUTED, SAT_SATISFIED, SAT_UNDECIDED, SAT_OUT_OF_MEMORY } sat_result;

typedef struct sat sat;

/* Constraints that are not written as clauses. */
typedef struct {
    /* Follows up literals that have become true, by nonet_sat_imply. If it finds a conflict, it
     * lists false literals of which one must be true, and returns how many. Otherwise it returns
     * NO_CONFLICT. If it has implied anything it is called again, and may leave work for then. */
    int (*propagate)(void *user, const literal *news, int count, literal *conflict);

    /* Lists the false literals, set before it, that made it imply one. Returns how many. */
    int (*explain)(void *user, int reason, literal implied, literal *reasons);
    void *user;
} theory;

enum { NO_CONFLICT = -1 };

/* ---- Stating a problem ---- */

/* Makes `old`, or a new solver if that is NULL, ready for a problem. NULL if memory ran out. */
sat *nonet_sat_renew(sat *old);
void nonet_sat_free(sat *s);

/* The heavier a variable, the sooner it is guessed. A guess makes this literal true. */
literal nonet_sat_new_literal(sat *s, float weight);

/* One of the literals is true. They may repeat, and be constants. After the start, this ends the
 * search in progress, and only a few may have several literals. */
void nonet_sat_add(sat *s, const literal *literals, int count);

/* At most one of the literals is true. They may repeat, and be constants. Only before the start. */
void nonet_sat_exclude(sat *s, const literal *literals, int count);

/* Whether the problem has passed a limit. All calls are then harmless, but it cannot be started. */
bool nonet_sat_is_full(const sat *s);

/* Ends the stating. The theory may be NULL. */
void nonet_sat_start(sat *s, const theory *t);

/* ---- Solving ---- */

/* Starts a new search, in which the literals are taken as true. They must stay as they are. */
void nonet_sat_assume(sat *s, const literal *literals, int count);

/* Goes on for at most about `*conflicts`, and takes those that it meets from that. */
sat_result nonet_sat_solve(sat *s, int64_t *conflicts);

/* For each literal, whether it is true. If it is false, its negation is true. */
const bool *nonet_sat_truths(const sat *s);

/* ---- Solving together ---- */

/* A learnt clause, as it passes between copies. */
typedef struct {
    uint16_t size, glue;
    literal literals[];
} lesson;

static inline size_t bytes_of_lesson(int size)
{
    return sizeof(lesson) + (size_t)size * sizeof(literal);
}

/* As nonet_sat_renew, and states another solver's problem, with what that has learnt and assumed.
 * The seed varies its first guesses. It has yet to be started. */
sat *nonet_sat_copy(sat *old, const sat *from, uint64_t seed);

/* From now on, adds each clause that it learns to `lessons`, unless that is NULL. */
void nonet_sat_record(sat *s, buffer *lessons);

/* Takes a copy's clause. */
void nonet_sat_adopt(sat *s, const lesson *l);

/* ---- For a theory ---- */

/* The literal must be unset. */
void nonet_sat_imply(sat *s, literal l, int reason);

/* Both must be set. */
bool nonet_sat_was_set_before(const sat *s, literal earlier, literal later);

static inline literal negation(literal l)
{
    return l ^ 1;
}

#endif

/* Solving any puzzle. Puzzles given here have passed nonet_puzzle_validate. A solution has a byte
 * for each cell. Every result depends on the puzzle alone, never on what was searched before.
 *
 * Classic puzzles get right answers here, but the classic engines are faster: a caller that has a
 * context asks nonet_is_classic first. */
#ifndef NONET_SEARCH_ANY_H
#define NONET_SEARCH_ANY_H

#include "base/crew.h"
#include "base/stop.h"
#include "search/precedents.h"

/* Workspace for one thread, which saves allocating for each puzzle. A zeroed one is ready. */
typedef struct {
    stop_signal stop;
    bool always_learns;         /* for tests: leaves every guess to the learner */
    int64_t guesses, conflicts; /* totals, of the plain engine */
    int64_t clauses_learnt;

    /* With a crew, counts and verdicts are the same, but which of several solutions comes first is
     * left to chance. It may be NULL. */
    crew *crew;
    precedents *precedents; /* likewise; each count adds to them */

    struct engine *engine; /* each is made on first use */
    struct learner *learner;
    struct team *team;
    struct member *seat; /* in its own team or another's, or NULL */
} searcher;

void nonet_searcher_release(searcher *s);

/* These fail with NONET_ERROR_STOPPED or NONET_ERROR_MEMORY. `solution` may be NULL, and is only
 * written when there is one. */

/* Returns the verdict. Of several solutions it gives the lexicographically smallest. */
int nonet_search_solve(searcher *s, const nonet_puzzle *p, uint8_t *solution);

/* Returns the number of solutions, or `limit` (at least 1) if there are that many or more. */
int64_t nonet_search_count(searcher *s, const nonet_puzzle *p, int64_t limit, uint8_t *solution);

/* Hands up to `limit` solutions to `each`, and returns how many. If `each` returns nonzero, the
 * call fails with NONET_ERROR_STOPPED. The order is fixed by the puzzle, but is not sorted. */
int64_t nonet_search_list(searcher *s, const nonet_puzzle *p, int64_t limit,
                          nonet_solution_callback *each, void *user);

/* Gives each cell the digits that it has in some solution, and returns the verdict. */
int nonet_search_candidates(searcher *s, const nonet_puzzle *p, digit_mask *found);

/* As nonet_puzzle_split. */
int nonet_search_split(searcher *s, const nonet_puzzle *p, bool in_order, int most, uint8_t *parts);

/* As nonet_puzzle_estimate. */
int nonet_search_estimate(searcher *s, const nonet_puzzle *p, nonet_estimate *made);

/* As nonet_search_list, by plain backtracking over each rule's check, in lexicographic order. It
 * shares no reasoning with the engine, which the tests hold to it. `each` may be NULL. */
int64_t nonet_oracle_list(const nonet_puzzle *p, const stop_signal *stop, int64_t limit,
                          nonet_solution_callback *each, void *user);

#endif

/* Which of its clues and constraints a puzzle needs: to have one solution, or to have none. */
#ifndef NONET_NEEDS_H
#define NONET_NEEDS_H

#include "base/random.h"
#include "rules/rules.h"
#include "search/engines.h"

/* It starts out zeroed. Its lists last until its next use, whatever becomes of the puzzle. */
typedef struct {
    int cell_count;
    cell_id cells[MOST_CELLS];
    buffer mentions; /* of nonet_mention */

    nonet_puzzle kept, trial;
    precedents precedents;
} needs;

void nonet_release_needs(needs *n);
void nonet_clear_needs(needs *n);

/* In a puzzle with one solution: lists each clue, cage, line or dot that could be removed alone. */
int nonet_list_needless(needs *n, engines e, const nonet_puzzle *p);

/* In a puzzle with one solution: removes those, until none is left. Clues that the symmetry pairs
 * go or stay together. */
int nonet_remove_needless(needs *n, engines e, nonet_puzzle *p, int symmetry, random_stream random);

typedef struct {
    int symmetry;
    const uint8_t *kept; /* clues that must stay, or NULL */

    /* Returns 1 if a puzzle with one solution will do, 0 if not, or an error. It may be NULL. */
    int (*allows)(void *user, const nonet_puzzle *p);
    void *user;
} thinning;

/* The same for its given digits alone. */
int nonet_thin_clues(engines e, nonet_puzzle *p, const thinning *how, random_stream *random);

/* The same for its constraints, but for the first `kept`. */
int nonet_thin_constraints(needs *n, engines e, nonet_puzzle *p, int kept, const thinning *how,
                           random_stream *random);

/* In a draft: gives a random solution, or fails with NONET_ERROR_UNSOLVABLE. */
int nonet_pick_solution(engines e, const nonet_puzzle *p, random_stream *random, uint8_t *solution);

/* In a puzzle with no solution: lists clues and constraints that have none by themselves. */
int nonet_list_conflict(needs *n, engines e, const nonet_puzzle *p);

#endif

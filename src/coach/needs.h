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
} needs;

void nonet_release_needs(needs *n);
void nonet_clear_needs(needs *n);

/* In a puzzle with one solution: lists each clue, cage, line or dot that could be removed alone. */
int nonet_list_needless(needs *n, engines e, const nonet_puzzle *p);

/* In a puzzle with one solution: removes those, until none is left. Clues that the symmetry pairs
 * go or stay together. */
int nonet_remove_needless(needs *n, engines e, nonet_puzzle *p, int symmetry, random_stream random);

/* In a puzzle with no solution: lists clues and constraints that have none by themselves. */
int nonet_list_conflict(needs *n, engines e, const nonet_puzzle *p);

#endif

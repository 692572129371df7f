/* One search of one puzzle, from solution to solution.
 *
 * The plain engine's levels up to the FLOOR record which solutions have been given. The question
 * is always whether there is another above the floor, and the plain engine tries first. If it fails
 * often, the learner answers. */
#ifndef NONET_STAGES_H
#define NONET_STAGES_H

#include "search/plain/backtrack.h"
#include "search/search.h"

enum { EXHAUSTED = 0, FOUND = 1, OUT_OF_PATIENCE = INT32_MIN };

typedef struct {
    searcher *s;
    engine *e;
    bool is_hasty; /* more could be derived */
    int floor;
    unsigned steps;

    enum { NOT_ASKED, READY, TOO_LARGE_TO_LEARN } learner_state;
    const uint8_t *set_aside; /* a solution to pass over, or NULL */
    const digit_mask *stale;  /* for each cell, digits to guess last; or NULL */
} search;

/* Returns as nonet_engine_build does. Only a search that is not thorough can run out of patience.
 */
int nonet_start_search(search *run, searcher *s, const nonet_puzzle *p, bool thorough);

/* From now on, passes over a solution, which must stay as it is. Only one can be set aside. */
void nonet_set_aside(search *run, const uint8_t *solution);

/* Returns FOUND with the plain engine at a solution, EXHAUSTED with it at the floor,
 * OUT_OF_PATIENCE or an error. */
int nonet_search_above_floor(search *run);

#endif

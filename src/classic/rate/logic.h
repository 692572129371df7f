/* The engine as a whole: which step comes next. */
#ifndef NONET_LOGIC_LOGIC_H
#define NONET_LOGIC_LOGIC_H

#include "classic/rate/chains/chains.h"
#include "classic/rate/rating.h"

enum { RUNGS = 30 };

struct logic {
    search_status status;
    chains *chains;

    /* Most steps change little, and the finders that come before them need look only at that. */
    candidate_set last_position;
    board_parts unchanged[RUNGS];
};

/* Finds the step that the scale takes next, and returns 0. Otherwise it returns the lowest rating
 * that the step can have, which exceeds `max` or is NONET_BEYOND_SCALE; the latter also when
 * `status.error` is set. The search must have no `each`. */
int nonet_next_step(logic *l, const board *b, int max, step_search *search);

#define EMPTY_GRADE ((grade){.hardest = NO_TECHNIQUE})

/* Counts a step into a grade. `placed` tells whether an earlier step has placed a digit. */
static inline void raise_grade(grade *g, technique t, int rating, bool placed)
{
    if (rating > g->er) {
        g->er = rating;
        g->hardest = t;
    }
    g->ep = placed ? g->ep : g->er;
    g->ed = g->ed ? g->ed : rating;
    if (t != NO_TECHNIQUE)
        g->counts[t]++;
}

#endif

/* Choosing steps: for a whole solution, for a hint, or all that a position offers. */
#ifndef NONET_ROUTE_H
#define NONET_ROUTE_H

#include "coach/human/table.h"

/* It starts out zeroed. The caller sets the finder's layout and stop signal, and `rows`. */
typedef struct {
    finder finder;
    technique_set rows; /* those that may be used */
    bool is_draft;      /* it will be stuck in the end, and should not take long to say so */
    notebook steps;
    bool is_stuck; /* those techniques did not get there */

    /* For a hint: the candidates that the player has not struck out, or NULL; and how many of its
     * steps those show. */
    const uint32_t *notes;
    int noted_count;

    notebook plan, spare;
    buffer kept;
    position here, probe;
} route;

enum { ANY_CELL = NONE };

/* Each fills `steps`, and returns NONET_OK, NONET_ERROR_STOPPED or NONET_ERROR_MEMORY. */

/* Steps that fill the grid, and that are all needed. */
int nonet_route_solve(route *r, const position *start);

/* The easiest steps that fill an empty cell. For ANY_CELL, if the way is long or ends in brute
 * force, only its first steps. Those that the notes show are applied to `start` instead. */
int nonet_route_hint(route *r, position *start, int cell);

/* Every step from a position, easiest first. */
int nonet_route_list(route *r, const position *start);

/* Takes the easiest steps until a hint would start with one of the `wanted` rows, and leaves that
 * position in `here`. It is stuck if the grid fills first, or a harder step is due. */
int nonet_route_seek(route *r, const position *start, technique_set wanted);

void nonet_route_release(route *r);

#endif

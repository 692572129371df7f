/* The rater as a source of steps. The layout is that of a classic puzzle. */
#ifndef NONET_SOURCE_H
#define NONET_SOURCE_H

#include "base/stop.h"
#include "coach/records.h"

struct logic;

/* It starts out zeroed. The caller sets the first four fields. */
typedef struct {
    struct logic *logic;
    const stop_signal *stop;
    const layout *layout;
    arena *arena; /* takes the steps' texts */

    nonet_rating rating; /* from either of the first two functions */
    struct rated_paths *paths;
} rated_source;

/* Each returns NONET_OK or an error. The second gives the steps that the rating is made of, and the
 * third those that the next digit needs. */
int nonet_rated_grade(rated_source *r, const position *start);
int nonet_rated_solve(rated_source *r, const position *start, notebook *steps, bool *is_stuck);
int nonet_rated_hint(rated_source *r, const position *start, notebook *steps, bool *is_stuck);

void nonet_rated_release(rated_source *r);

#endif

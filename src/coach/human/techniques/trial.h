/* Following a supposition by singles and by the puzzle's conditions, with a record of why each
 * thing happened. It lives in the finder's spare buffers. */
#ifndef NONET_TRIAL_H
#define NONET_TRIAL_H

#include "coach/human/table.h"

typedef enum {
    SUPPOSED,
    ONLY_CANDIDATE,
    ONLY_PLACE,
    NARROWED, /* by a condition */
    REFUTED,  /* the supposition whose contradiction comes just before */
    NO_CANDIDATE,
    NO_PLACE,
    BROKEN
} event_kind;

typedef struct {
    event_kind kind;
    int cell, digit, via; /* `via` is a house or a condition */
    int depth;
    int first_ground, ground_count;
    int part; /* once it is known to matter */
} event;

/* A candidate that had to be gone, and the event that took it, or NONE if it was gone at the start.
 */
typedef struct {
    int cell, digit, event;
} ground;

typedef struct {
    finder *f;
    buffer *events, *grounds;
    int (*taken_by)[LARGEST_SIZE]; /* by cell and digit */
    int depth;
    cellset changed; /* since the conditions were last applied */
} trial;

/* A point to come back to. */
typedef struct {
    size_t events, grounds;
} bookmark;

bool nonet_trial_begin(trial *t, finder *f);

/* Each changes the position, and returns true if it ends in a contradiction. The second follows the
 * contradiction that the first reached in a copy of the position. */
bool nonet_trial_suppose(trial *t, position *p, int cell, int digit);
bool nonet_trial_refute(trial *t, position *p, int cell, int digit, bookmark supposed);

static inline bookmark bookmark_of(const trial *t)
{
    return (bookmark){t->events->size, t->grounds->size};
}

static inline void go_back(trial *t, bookmark to)
{
    t->events->size = to.events;
    t->grounds->size = to.grounds;
}

static inline int event_count(const trial *t)
{
    return (int)COUNT(t->events, event);
}

static inline event *event_at(const trial *t, int index)
{
    return ITEMS(t->events, event) + index;
}

static inline const ground *grounds_of(const trial *t, const event *e)
{
    return ITEMS(t->grounds, ground) + e->first_ground;
}

#endif

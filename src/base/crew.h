/* The threads that a caller lends, and how far they have got together. */
#ifndef NONET_CREW_H
#define NONET_CREW_H

#include <stdatomic.h>
#include <stdbool.h>

#include "nonet.h"

/* A zeroed one has no threads. */
typedef struct {
    nonet_threads threads;
    void *user;
    bool is_eager; /* for tests: no search is too short to share */

    /* For nonet_total. */
    _Atomic int64_t thousandths, solutions, dead_ends;
} crew;

/* Here and below, the crew may be NULL. */
static inline int idle_threads(const crew *c)
{
    return c && c->threads.idle ? c->threads.idle(c->user) : 0;
}

/* How long a search goes on alone, in its own units. */
static inline int time_alone(const crew *c, int usual)
{
    return c && c->is_eager ? 0 : usual;
}

static inline void note_progress(crew *c, int64_t done, int64_t all)
{
    if (c)
        c->thousandths = (int64_t)(1000 * (double)done / (double)all);
}

/* Adds to a count that threads share, which never passes its limit. Returns the sum. */
static inline int64_t add_up_to(int64_t limit, _Atomic int64_t *total, int64_t more)
{
    int64_t before = *total, after;

    do
        after = more < limit - before ? before + more : limit;
    while (more > 0 && !atomic_compare_exchange_weak(total, &before, after));
    return after;
}

#endif

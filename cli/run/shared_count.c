/* Threads take shares of the puzzle's parts, large ones first, and count each as one batch. */
#include "run/shared_count.h"

#include <pthread.h>
#include <stdlib.h>

enum { PARTS_PER_THREAD = 384, MOST_PARTS = 8192, SMALLEST_SHARE = 32, MOST_HELPERS = 255 };

typedef struct {
    const worker *owner;
    int64_t limit;
    size_t threads, part_count;
    uint8_t (*parts)[NONET_CELLS];

    pthread_mutex_t lock; /* guards the rest */
    size_t parts_taken;
    int64_t total; /* found so far, at most the limit */
    bool overdue;
} shared_count;

typedef struct {
    shared_count *shared;
    size_t size;
    uint8_t (*grids)[NONET_CELLS];
    uint16_t (*candidates)[NONET_CELLS];
    int64_t *counts;
    int64_t reported; /* what this share has added to the total */
} share;

static int64_t add_up_to(int64_t limit, int64_t a, int64_t b)
{
    return b < limit - a ? a + b : limit;
}

/* Adds what the share has found since its last report. Returns whether the count is over. */
static int report_share(void *reporting)
{
    share *mine = reporting;
    shared_count *s = mine->shared;
    int64_t found = 0;

    for (size_t i = 0; i < mine->size; i++)
        found = add_up_to(s->limit, found, mine->counts[i] > 0 ? mine->counts[i] : 0);
    pthread_mutex_lock(&s->lock);
    if (found > mine->reported) {
        s->total = add_up_to(s->limit, s->total, found - mine->reported);
        mine->reported = found;
    }
    s->overdue |= s->owner->deadline > 0 && seconds_now() > s->owner->deadline;
    bool over = s->overdue || s->total == s->limit;
    pthread_mutex_unlock(&s->lock);
    return over;
}

static bool take_share(share *mine)
{
    shared_count *s = mine->shared;

    pthread_mutex_lock(&s->lock);
    size_t left = s->part_count - s->parts_taken, size = left / s->threads;
    /* Each share pays to fill and empty the lanes, so a thread's first is most of its due. */
    if (mine->size == 0)
        size = s->part_count * 5 / 6 / s->threads;
    size = size > SMALLEST_SHARE ? size : SMALLEST_SHARE;
    mine->size = size + SMALLEST_SHARE <= left ? size : left;
    mine->grids = s->parts + s->parts_taken;
    mine->reported = 0;
    s->parts_taken += mine->size;
    pthread_mutex_unlock(&s->lock);
    return mine->size > 0;
}

static void *count_shares(void *shared)
{
    share mine = {.shared = shared};
    size_t most = mine.shared->part_count;
    const uint16_t *candidates = current_candidates(mine.shared->owner);
    nonet_context *context = new_context(NULL);

    mine.counts = allocate(most, sizeof *mine.counts);
    mine.candidates = candidates ? allocate(most, sizeof *mine.candidates) : NULL;
    nonet_on_stop(context, report_share, &mine);
    for (bool over = false; !over && take_share(&mine); over = report_share(&mine)) {
        for (size_t i = 0; candidates && i < mine.size; i++)
            memcpy(mine.candidates[i], candidates, sizeof *mine.candidates);
        nonet_count_many(context, mine.size, *mine.grids, candidates ? *mine.candidates : NULL,
                         mine.shared->limit, NULL, mine.counts);
    }
    nonet_context_free(context);
    free(mine.candidates);
    free(mine.counts);
    return NULL;
}

int64_t count_with_spare_threads(worker *w, int64_t limit)
{
    shared_count s = {.owner = w, .limit = limit, .lock = PTHREAD_MUTEX_INITIALIZER};
    pthread_t helpers[MOST_HELPERS];
    int borrowed = borrow_threads(w, MOST_HELPERS), started = 0;

    if (borrowed == 0)
        return nonet_count(w->context, current_grid(w), current_candidates(w), limit, NULL);
    s.threads = (size_t)borrowed + 1;
    size_t most =
        s.threads * PARTS_PER_THREAD < MOST_PARTS ? s.threads * PARTS_PER_THREAD : MOST_PARTS;
    s.parts = allocate(most, NONET_CELLS);
    s.part_count = (size_t)nonet_split(current_grid(w), false, (int)most, *s.parts);
    while (started < borrowed && pthread_create(&helpers[started], NULL, count_shares, &s) == 0)
        started++;
    count_shares(&s);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    return_threads(w, borrowed);
    free(s.parts);
    return s.overdue && s.total < limit ? NONET_ERROR_STOPPED : s.total;
}

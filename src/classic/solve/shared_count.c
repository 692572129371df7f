/* Threads take shares of the puzzle's parts, large ones first, and count each as one batch. */
#include "classic/solve/shared_count.h"

#include <stdlib.h>
#include <string.h>

#include "classic/solve/split.h"

enum {
    SOLUTIONS_ALONE = 400, /* fewer take less time than to start a thread */
    PARTS_PER_THREAD = 384,
    MOST_PARTS = 8192,
    SMALLEST_SHARE = 32,
    MOST_THREADS = 256
};

typedef struct {
    const solver *owner;
    crew *crew;
    int64_t limit;
    size_t threads, part_count;
    uint8_t (*parts)[CELLS];
    uint16_t (*candidates)[CELLS]; /* for each part, or NULL */
    int64_t *counts;

    atomic_size_t parts_taken;
    _Atomic int64_t total;
    atomic_int failure;
} shared_count;

typedef struct {
    shared_count *shared;
    size_t first, size;
    int64_t reported; /* what this share has added to the total */
} share;

/* Adds what the share has found since its last report. Returns whether the count is over. */
static int report_share(void *reporting)
{
    share *mine = reporting;
    shared_count *s = mine->shared;
    int64_t found = 0;

    for (const int64_t *n = s->counts + mine->first; n < s->counts + mine->first + mine->size; n++)
        if (*n > 0)
            found = *n < s->limit - found ? found + *n : s->limit;
    found = found > mine->reported ? found : mine->reported;
    int64_t total = add_up_to(s->limit, &s->total, found - mine->reported);
    mine->reported = found;
    s->crew->solutions = total;
    note_progress(s->crew, total, s->limit);
    return total == s->limit || s->failure || stop_requested(&s->owner->stop);
}

static bool take_share(share *mine)
{
    shared_count *s = mine->shared;
    size_t first = s->parts_taken, size;

    do {
        size_t left = s->part_count - first;
        /* Each share pays to fill and empty the lanes, so a thread's first is most of its due. */
        size = (mine->size == 0 ? s->part_count * 5 / 6 : left) / s->threads;
        size = size > SMALLEST_SHARE ? size : SMALLEST_SHARE;
        size = size + SMALLEST_SHARE <= left ? size : left;
    } while (!atomic_compare_exchange_weak(&s->parts_taken, &first, first + size));
    *mine = (share){s, first, size, 0};
    return size > 0;
}

static void count_shares(void *shared)
{
    shared_count *s = shared;
    share mine = {.shared = s};
    solver own = {.path = s->owner->path, .may_allocate = true, .stop = {report_share, &mine}};

    while (s->total < s->limit && !s->failure && take_share(&mine)) {
        int status = nonet_solver_count_many(&own, mine.size, s->parts[mine.first],
                                             s->candidates ? s->candidates[mine.first] : NULL,
                                             s->limit, NULL, s->counts + mine.first);
        report_share(&mine);
        if (status < 0)
            s->failure = status;
    }
    nonet_solver_release(&own);
}

static int64_t count_together(shared_count *s)
{
    const crew *c = s->crew;
    void *helpers[MOST_THREADS];
    size_t started = 0;

    while (started + 1 < s->threads &&
           (helpers[started] = c->threads.start(c->user, count_shares, s)))
        started++;
    count_shares(s);
    while (started > 0)
        c->threads.join(c->user, helpers[--started]);
    return s->failure && s->total < s->limit ? s->failure : s->total;
}

int64_t nonet_count_in_parts(solver *s, crew *c, const uint8_t *grid, const uint16_t *candidates,
                             int64_t limit)
{
    int64_t alone = limit > SOLUTIONS_ALONE ? SOLUTIONS_ALONE : limit;
    int64_t found = nonet_solver_count(s, grid, candidates, alone, NULL);

    if (found < alone || alone == limit)
        return found;
    int idle = idle_threads(c);
    size_t threads = idle < MOST_THREADS ? (size_t)idle + 1 : MOST_THREADS;
    size_t most = threads * PARTS_PER_THREAD < MOST_PARTS ? threads * PARTS_PER_THREAD : MOST_PARTS;
    shared_count shared = {s,
                           c,
                           limit,
                           threads,
                           .parts = malloc(most * CELLS),
                           .candidates =
                               candidates ? malloc(most * sizeof *shared.candidates) : NULL,
                           .counts = calloc(most, sizeof *shared.counts)};

    found = NONET_ERROR_MEMORY;
    if (shared.parts && shared.counts && (shared.candidates || !candidates)) {
        shared.part_count = (size_t)nonet_split_grid(grid, false, (int)most, shared.parts);
        for (size_t i = 0; candidates && i < shared.part_count; i++)
            memcpy(shared.candidates[i], candidates, sizeof *shared.candidates);
        found = count_together(&shared);
    }
    free(shared.parts);
    free(shared.candidates);
    free(shared.counts);
    return found;
}

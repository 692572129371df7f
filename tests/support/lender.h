/* "Threads" that run to their end as they are started, so that a test of sharing is seeded.
 * cli/threads_search.sh has real ones. */
#ifndef TESTS_LENDER_H
#define TESTS_LENDER_H

#include "nonet.h"
#include "support/check.h"

static struct {
    int to_lend, started, joined;
    bool fails;
} lender;

static int count_idle(void *user)
{
    (void)user;
    return lender.to_lend > 0;
}

static void *run_at_once(void *user, nonet_task *task, void *work)
{
    lender.to_lend--;
    if (lender.fails)
        return NULL;
    lender.started++;
    task(work);
    return user;
}

static void note_join(void *user, void *thread)
{
    lender.joined += thread == user;
}

static const nonet_threads threads = {count_idle, run_at_once, note_join};

/* Returns how many threads the calls since the last one have started. */
static int lend(int count, bool fails)
{
    int started = lender.started;

    CHECK_EQUAL(lender.joined, started);
    lender.to_lend = count;
    lender.started = lender.joined = 0;
    lender.fails = fails;
    return started;
}

#endif
